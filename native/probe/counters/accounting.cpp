#include "probe/counters/accounting.hpp"

#include <pthread.h>

#include "base/clock.hpp"
#include "base/task_file.hpp"
#include "perf/perf_event.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Method;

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

void Accounting::read(const protocol::Plan& plan, bool fromOwnThread, Snapshot& snapshot) const {
  rusage usage;
  bool haveOwnUsage = false;
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    const Method method = plan.counters[index].method;
    bool readable = true;
    if (method == Method::cpuClock) {
      timespec time{};
      readable = clock_gettime(clock_, &time) == 0;
      snapshot.slots[index] = toNanoseconds(time);
    } else if (method == Method::migrations) {
      readable = readMigrations(task_, snapshot.slots[index]);
    } else if (perf::isInUsage(method)) {
      if (fromOwnThread && !haveOwnUsage) haveOwnUsage = getrusage(RUSAGE_THREAD, &usage) == 0;
      readable = haveOwnUsage || readUsage(task_, method, usage);
      snapshot.slots[index] = readable ? perf::fromUsage(method, usage) : 0;
    }
    if (!readable) fail(snapshot.health, std::uint64_t{1} << index, protocol::ReadFailure::accountingUnreadable);
  }
}

}  // namespace ridgeline::probe
