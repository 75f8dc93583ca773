// Only the kernel knows which events it can count, and which fit the PMU together. The functions here ask it by opening
// the events.
#pragma once

#include <functional>
#include <span>

#include "protocol/plan.hpp"

namespace ridgeline::counters {

/// The planner's questions to the kernel, which tests answer themselves. Each returns 0 or the errno of the open.
struct OpenChecks {
  /// Opens the counters as one perf group of a thread.
  std::function<int(std::span<const protocol::Counter>)> group;
  std::function<int(const protocol::SocketCounter&)> socket;
};

OpenChecks openChecksOfThisKernel();

/// Returns 0 if all that runs on the CPU may be counted, or else an errno.
int tryWholeCpu(int cpu);

/// Returns 0 if the process may be counted, or else an errno.
int tryProcess(int process);

/// Whether a thread can read its own hardware counters without a system call.
bool offersUserReads();

}  // namespace ridgeline::counters
