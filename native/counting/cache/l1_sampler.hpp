#pragma once

#include <cstdint>

namespace ridgeline::counting {

/// Lines that cross the boundary below a cache.
struct LineTraffic {
  std::uint64_t fetched = 0;
  std::uint64_t written = 0;
};

/// Decides which pieces of the trace go through the L1 model, and estimates the traffic of the others.
///
/// L1 is sampled in time, unlike the outer levels: it has too few sets to sample them without aliasing, and it is small
/// enough to warm up in a few thousand accesses. The cycle is: warm up, measure, skip. Skipped entries are charged at
/// the measured rate. Skips start short after each marker, so that short regions are simulated in full.
class L1Sampler {
 public:
  /// How many entries to simulate between two decisions.
  static constexpr std::uint64_t piece = 512;

  /// How many of the next entries are not to be simulated.
  [[nodiscard]] std::uint64_t toSkip() const { return phase_ == Phase::skipping ? skipLength_ - current_.entries : 0; }

  /// Returns the traffic to charge for a piece that was simulated, in a cache of `capacity` lines.
  LineTraffic simulated(std::uint64_t entries, LineTraffic traffic, std::uint64_t capacity);

  /// Returns the traffic to charge for entries that were not.
  LineTraffic skipped(std::uint64_t entries);

  /// What follows belongs to another region, of which the measured rate says nothing.
  void markerPassed();

 private:
  enum class Phase : std::uint8_t { warming, measuring, skipping };

  struct Window {
    std::uint64_t entries = 0;
    LineTraffic traffic;
  };

  void begin(Phase phase);
  LineTraffic estimate(std::uint64_t entries);

  Phase phase_ = Phase::measuring;
  Window current_;
  Window measured_;
  /// What integer division has left over, in lines x `measured_.entries`.
  LineTraffic remainder_;
  std::uint64_t warmUpLength_ = 0;
  std::uint64_t skipLength_ = 0;
  std::uint64_t sinceMarker_ = 0;
};

}  // namespace ridgeline::counting
