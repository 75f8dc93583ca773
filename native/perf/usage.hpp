#pragma once

#include "base/task_file.hpp"
#include "protocol/cpu_mask.hpp"
#include "protocol/usage.hpp"

namespace ridgeline::perf {

/// Asks the scheduler about a living thread, which takes some tens of microseconds. The CPU time of one that is running
/// lags by up to a tick.
inline protocol::Usage readUsage(pid_t process, pid_t task, std::uint64_t time) {
  constexpr int processorField = 39;
  protocol::Usage usage{.time = time};
  usage.cpu = static_cast<std::int32_t>(TaskFile(task, "stat", process).field(processorField).value_or(-1));
  usage.migrations = TaskFile(task, "sched", process).labelled("\nse.nr_migrations").value_or(-1);
  // A kernel that keeps no such account has zeros here, even for the number of turns on a CPU.
  if (const TaskFile account(task, "schedstat", process); account.column(2) > 0) {
    usage.cpuTime = account.column(0).value_or(-1);
    usage.waitTime = account.column(1).value_or(-1);
  }
  protocol::CpuMask affinity;
  usage.confined = affinity.readFrom(task) && affinity.count() == 1 ? 1 : 0;
  return usage;
}

}  // namespace ridgeline::perf
