// Only the kernel knows which events it can count, and which fit the PMU together. These ask it by trying.
#pragma once

#include <functional>
#include <span>

#include "protocol/plan.hpp"

namespace ridgeline::counters {

/// Each returns 0 or an errno.
struct Trials {
  /// As one perf group, on a thread.
  std::function<int(std::span<const protocol::Counter>)> group;
  std::function<int(const protocol::SocketCounter&)> socket;
};

Trials trialsOnThisKernel();

/// Returns 0 if all that runs on the CPU may be counted, or else an errno.
int tryWholeCpu(int cpu);

/// Returns 0 if the process may be counted, or else an errno.
int tryProcess(int process);

/// Whether a thread can read its own hardware counters without a system call.
bool offersUserReads();

}  // namespace ridgeline::counters
