#include "probe/accounting.hpp"

#include <pthread.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "base/clock.hpp"
#include "counters/kernel.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Method;

/// One of a thread's files in procfs. It is empty if it cannot be read.
class TaskFile {
 public:
  TaskFile(pid_t task, const char* name) {
    std::array<char, 64> path{};
    std::snprintf(path.data(), path.size(), "/proc/self/task/%d/%s", task, name);
    const long length = Descriptor::open(path.data(), O_RDONLY).read(text_.data(), text_.size() - 1);
    text_[length > 0 ? static_cast<std::size_t>(length) : 0] = '\0';
  }

  /// The number in the line "label: number".
  [[nodiscard]] std::optional<long> labelled(const char* label) const {
    const char* line = std::strstr(text_.data(), label);
    return numberAfter(line != nullptr ? std::strchr(line, ':') : nullptr);
  }

  /// A field of `stat`, numbered as in proc(5). The second is the command, in parentheses, and may hold anything.
  [[nodiscard]] std::optional<long> field(int number) const {
    const char* before = std::strrchr(text_.data(), ')');
    for (int at = 2; at < number && before != nullptr; ++at) before = std::strchr(before + 1, ' ');
    return numberAfter(before);
  }

 private:
  static std::optional<long> numberAfter(const char* separator) {
    if (separator == nullptr) return std::nullopt;
    return std::strtol(separator + 1, nullptr, 10);
  }

  std::array<char, 6144> text_;
};

/// getrusage only speaks of the caller. This fills in the fields that `method` needs for another thread.
bool readUsage(pid_t task, Method method, rusage& usage) {
  const bool switches = method == Method::contextSwitches;
  const TaskFile file(task, switches ? "status" : "stat");
  const auto first = switches ? file.labelled("\nvoluntary_ctxt_switches") : file.field(10);
  const auto second = switches ? file.labelled("\nnonvoluntary_ctxt_switches") : file.field(12);
  if (!first || !second) return false;
  (switches ? usage.ru_nvcsw : usage.ru_minflt) = *first;
  (switches ? usage.ru_nivcsw : usage.ru_majflt) = *second;
  return true;
}

// Not inlined, so that only the markers that need it pay for the file's room on the stack.
[[gnu::noinline]] bool readMigrations(pid_t task, std::uint64_t& value) {
  const auto migrations = TaskFile(task, "sched").labelled("\nse.nr_migrations");
  value = static_cast<std::uint64_t>(migrations.value_or(0));
  return migrations.has_value();
}

}  // namespace

void Accounting::attach() {
  task_ = static_cast<pid_t>(syscall(SYS_gettid));
  pthread_getcpuclockid(pthread_self(), &clock_);
}

void Accounting::read(const protocol::Plan& plan, bool fromOwnThread, Sample& sample) const {
  rusage usage;
  bool haveOwnUsage = false;
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    const Method method = plan.counters[index].method;
    bool readable = true;
    if (method == Method::cpuClock) {
      timespec time{};
      readable = clock_gettime(clock_, &time) == 0;
      sample.slots[index] = toNanoseconds(time);
    } else if (method == Method::migrations) {
      readable = readMigrations(task_, sample.slots[index]);
    } else if (counters::isInUsage(method)) {
      if (fromOwnThread && !haveOwnUsage) haveOwnUsage = getrusage(RUSAGE_THREAD, &usage) == 0;
      readable = haveOwnUsage || readUsage(task_, method, usage);
      sample.slots[index] = readable ? counters::fromUsage(method, usage) : 0;
    }
    if (!readable) fail(sample.health, std::uint64_t{1} << index, protocol::Trouble::accountingUnreadable);
  }
}

}  // namespace ridgeline::probe
