// What a counter reads, and why it may not.
#pragma once

#include <cstdint>

namespace ridgeline::protocol {

/// The times are the kernel's, for multiplexing. A perf descriptor that is read on its own has this layout.
struct Total {
  std::uint64_t value = 0;
  std::uint64_t enabled = 0;
  std::uint64_t running = 0;
};

constexpr Total operator+(const Total& a, const Total& b) {
  return {a.value + b.value, a.enabled + b.enabled, a.running + b.running};
}

constexpr Total operator-(const Total& a, const Total& b) {
  return {a.value - b.value, a.enabled - b.enabled, a.running - b.running};
}

enum class ReadFailure : std::uint8_t {
  none,
  /// `detail` is the errno.
  openFailed,
  descriptorClosed,
  accountingUnreadable,
  /// `detail` is a `counting::Coverage`.
  coverage,
  /// The plan's `holder` is the other side.
  heldByProbe,
  heldByLauncher,
};

/// Which counters could not be read, and why.
struct Health {
  std::uint64_t failedCounters = 0;
  ReadFailure failure = ReadFailure::none;
  std::int32_t detail = 0;
};

/// The socket counters fail as one.
inline constexpr std::uint64_t allCounters = UINT64_MAX;

constexpr void fail(Health& health, std::uint64_t counters, ReadFailure failure, int detail = 0) {
  if (counters != 0) health = {health.failedCounters | counters, failure, detail};
}

constexpr void merge(Health& health, const Health& other) {
  fail(health, other.failedCounters, other.failure, other.detail);
}

}  // namespace ridgeline::protocol
