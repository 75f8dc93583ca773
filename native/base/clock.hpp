#pragma once

#include <cstdint>
#include <ctime>

namespace ridgeline {

inline constexpr std::uint64_t nanosecondsPerSecond = 1'000'000'000;

inline std::uint64_t toNanoseconds(const timespec& time) {
  return (static_cast<std::uint64_t>(time.tv_sec) * nanosecondsPerSecond) + static_cast<std::uint64_t>(time.tv_nsec);
}

inline timespec toTimespec(std::uint64_t nanoseconds) {
  return {static_cast<time_t>(nanoseconds / nanosecondsPerSecond),
          static_cast<long>(nanoseconds % nanosecondsPerSecond)};
}

constexpr double toSeconds(std::uint64_t nanoseconds) {
  return static_cast<double>(nanoseconds) / static_cast<double>(nanosecondsPerSecond);
}

/// Nanoseconds on the clock that all processes of a node share.
inline std::uint64_t now() {
  timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return toNanoseconds(time);
}

}  // namespace ridgeline
