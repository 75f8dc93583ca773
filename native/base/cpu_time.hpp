#pragma once

#include "base/clock.hpp"

namespace ridgeline {

/// The nanoseconds for which the calling thread has had a CPU.
inline std::uint64_t threadCpuTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return toNanoseconds(time);
}

}  // namespace ridgeline
