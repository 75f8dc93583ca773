// What the probe and libridgeline-deadlines.so share.
#pragma once

#include <cstdint>

#include "base/clock.hpp"
#include "probe/markers/calls.hpp"

/// The functions of `ClockReplay` with these names, for the calling thread. The probe defines them.
RIDGELINE_EXPORT std::int64_t ridgeline_probe_begin_wait();
RIDGELINE_EXPORT void ridgeline_probe_begin_lock();
RIDGELINE_EXPORT void ridgeline_probe_begin_poll();

namespace ridgeline::probe {

/// A deadline that the program derived from a replayed clock, moved to the kernel's time.
class RealDeadline {
 public:
  explicit RealDeadline(const timespec* given) : pointer_(given) {
    // Bad values and "for ever" stay as they are.
    constexpr time_t farFuture = time_t{1} << 33U;
    if (given == nullptr || given->tv_sec <= 0 || given->tv_sec > farFuture) return;
    if (static_cast<std::uint64_t>(given->tv_nsec) >= nanosecondsPerSecond) return;
    const std::int64_t nanoseconds = static_cast<std::int64_t>(toNanoseconds(*given)) + ridgeline_probe_begin_wait();
    moved_ = toTimespec(static_cast<std::uint64_t>(nanoseconds > 0 ? nanoseconds : 0));
    pointer_ = &moved_;
  }
  RealDeadline(const RealDeadline&) = delete;
  RealDeadline& operator=(const RealDeadline&) = delete;
  ~RealDeadline() = default;

  [[nodiscard]] const timespec* get() const { return pointer_; }

 private:
  timespec moved_{};
  const timespec* pointer_;
};

}  // namespace ridgeline::probe
