#pragma once

#include "base/clock.hpp"

namespace ridgeline::probe {

using ReadClock = int (*)(clockid_t, timespec*);

/// A system call until `findKernelClock` has run.
extern constinit ReadClock readClock;

/// Goes straight to the vDSO from now on. That is quicker, no other preloaded library can bend the time, and the
/// counting engine sees no call of libc in a marker.
void findKernelClock();

/// In nanoseconds, or 0 if the kernel has no such clock.
inline std::uint64_t timeOn(clockid_t clock) {
  timespec time;
  return __atomic_load_n(&readClock, __ATOMIC_RELAXED)(clock, &time) == 0 ? toNanoseconds(time) : 0;
}

/// `ridgeline::now`, for the probe.
inline std::uint64_t now() {
  timespec time;
  __atomic_load_n(&readClock, __ATOMIC_RELAXED)(CLOCK_MONOTONIC, &time);
  return toNanoseconds(time);
}

}  // namespace ridgeline::probe
