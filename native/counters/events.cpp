#include "counters/events.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <string_view>

#include "counters/kernel.hpp"
#include "counting/counts.hpp"

namespace ridgeline::counters {
namespace {

using protocol::Counter;
using protocol::Method;

/// One of the events that the kernel defines on every CPU, by the names that perf gives it.
struct Generic {
  std::string_view name;
  std::string_view alias;
  std::uint32_t type;
  std::uint64_t config;
  /// What serves where perf does not.
  std::optional<Method> fallback{};
};

constexpr auto generics = std::to_array<Generic>({
    {"cycles", "cpu-cycles", PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES},
    {"instructions", {}, PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS},
    {"ref-cycles", {}, PERF_TYPE_HARDWARE, PERF_COUNT_HW_REF_CPU_CYCLES},
    {"branches", "branch-instructions", PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_INSTRUCTIONS},
    {"branch-misses", {}, PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES},
    {"cache-references", {}, PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_REFERENCES},
    {"cache-misses", {}, PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES},
    {"task-clock", {}, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_TASK_CLOCK, Method::cpuClock},
    {"cpu-clock", {}, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_CLOCK, Method::cpuClock},
    {"page-faults", "faults", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS, Method::pageFaults},
    {"minor-faults", {}, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS_MIN, Method::minorFaults},
    {"major-faults", {}, PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS_MAJ, Method::majorFaults},
    {"context-switches", "cs", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CONTEXT_SWITCHES, Method::contextSwitches},
    {"cpu-migrations", "migrations", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_CPU_MIGRATIONS, Method::migrations},
});

const Generic& findGeneric(const std::string& name) {
  const auto* found = std::ranges::find_if(
      generics, [&](const Generic& generic) { return name == generic.name || name == generic.alias; });
  if (found != generics.end() && !name.empty()) return *found;
  std::string known;
  for (const Generic& generic : generics) known.append(known.empty() ? "" : ", ").append(generic.name);
  // LIKWID's groups, such as FLOPS_DP, MEM and L2CACHE.
  const bool isCounted =
      name.starts_with("FLOPS") || name.starts_with("MEM") || name.starts_with("L2") || name.starts_with("L3");
  const std::string hint = isCounted ? "FLOPs and traffic come without any -g, so leave it out. " : "";
  throw Problem("There is no event named \"" + name + "\".", hint + "Choose among " + known + ".");
}

/// These happen in the kernel, so a counter of user mode alone would open and then read a false 0.
bool happensInKernel(const Generic& generic) {
  return generic.fallback == Method::contextSwitches || generic.fallback == Method::migrations;
}

/// Puts the counter into the first group that has room for it. Returns an errno if it does not even open alone.
int place(Counter& counter, std::vector<std::vector<Counter>>& groups, const Trial& trial) {
  if (const int error = trial({&counter, 1}); error != 0) return error;
  counter.group = 0;
  for (std::vector<Counter>& group : groups) {
    group.push_back(counter);
    if (trial(group) == 0) return 0;
    group.pop_back();
    ++counter.group;
  }
  if (groups.size() == protocol::maxGroups) return ENOSPC;
  groups.push_back({counter});
  return 0;
}

Obstacle explainRefusal() {
  int paranoia = 0;
  std::ifstream("/proc/sys/kernel/perf_event_paranoid") >> paranoia;
  if (paranoia > 2) {
    return {"The kernel denies performance counters: perf_event_paranoid is " + std::to_string(paranoia) + ".",
            "Ask an administrator for `sysctl kernel.perf_event_paranoid=2`."};
  }
  return {"A security policy, such as a container's seccomp filter, denies performance counters.",
          "Allow perf_event_open; with Docker, pass `--cap-add PERFMON`."};
}

}  // namespace

int tryOnThisKernel(std::span<const Counter> group) {
  std::vector<Descriptor> open;
  open.reserve(group.size());
  for (const Counter& counter : group) {
    if (!open.emplace_back(openInGroup(counter, open.empty() ? -1 : open.front().get()))) return errno;
  }
  return 0;
}

std::vector<Event> resolveEvents(std::span<const std::string> names, const Trial& trial) {
  std::vector<Event> events;
  std::vector<std::vector<Counter>> groups;
  for (const std::string& name : names) {
    const Generic& generic = findGeneric(name);
    if (std::ranges::find(events, name, &Event::name) != events.end()) continue;
    Event event{.name = name,
                .counter{.countsKernel = happensInKernel(generic), .type = generic.type, .config = generic.config},
                .scale = generic.fallback == Method::cpuClock ? 1e-9 : 1};
    if (const int error = place(event.counter, groups, trial); error != 0) {
      if (generic.fallback) {
        event.counter = {.method = *generic.fallback};
      } else {
        event.obstacle = explainOpenError(error);
      }
    }
    events.push_back(std::move(event));
  }
  return events;
}

std::vector<Event> engineEvents() {
  std::vector<Event> events;
  events.reserve(counting::countNames.size());
  for (const std::string_view name : counting::countNames) {
    events.push_back({.name = std::string(name), .counter{.method = Method::engine}});
  }
  return events;
}

Obstacle explainOpenError(int error) {
  switch (error) {
    case EACCES:
    case EPERM: return explainRefusal();
    case ENOENT:
    case ENODEV:
    case EOPNOTSUPP:
      return {"This machine exposes no hardware counter for this event, as is usual in virtual machines.",
              "Run on bare metal, or give the virtual machine a PMU."};
    case ENOSYS:
      return {"This kernel or sandbox has no perf_event_open.", "Run on a Linux kernel with CONFIG_PERF_EVENTS."};
    case EMFILE:
    case ENFILE:

      return {"The program has run out of file descriptors; each thread needs one for each event.",
              "Raise `ulimit -Hn`, or count fewer events."};
    case EBUSY: return {"Another tool has taken the hardware counters for itself.", "Stop it, and run again."};
    default: return {"The kernel refused to count this event: " + describeError(error) + ".", ""};
  }
}

}  // namespace ridgeline::counters
