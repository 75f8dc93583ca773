// What the launcher leaves in the run's directory when the program has ended.
#pragma once

#include <array>
#include <cstdint>

#include "protocol/journal.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::protocol {

inline constexpr const char* outcomeFileName = "outcome";

/// One counter over the whole process tree. The times are the kernel's, for multiplexing.
struct Total {
  std::uint64_t value = 0;
  std::uint64_t enabled = 0;
  std::uint64_t running = 0;
};

struct Outcome {
  /// The errno of a program that never started.
  std::int32_t startError = 0;
  std::int32_t waitStatus = 0;
  std::uint64_t nanoseconds = 0;
  Health health{};
  std::array<Total, maxCounters> totals{};
};

}  // namespace ridgeline::protocol
