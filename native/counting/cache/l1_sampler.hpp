#pragma once

#include <cstdint>

namespace ridgeline::counting {

/// Lines that cross the boundary below a cache.
struct LineTraffic {
  std::uint64_t fetched = 0;
  std::uint64_t written = 0;
};

/// Decides which batches of the trace go through the L1 model, and estimates the traffic of the others.
///
/// L1 is sampled in time, unlike the outer levels: it has too few sets to sample them without aliasing, and it is small
/// enough to warm up in a few thousand accesses. The cycle is: warm up, measure, skip. Skipped batches are charged at
/// the measured rate. Skips start short after each marker, so that short regions are simulated in full.
class L1Sampler {
 public:
  [[nodiscard]] bool wantsBatch() const { return phase_ != Phase::skipping; }

  /// Returns the traffic to charge for a batch that was simulated, in a cache of `capacity` lines.
  LineTraffic simulated(std::uint64_t accesses, LineTraffic traffic, std::uint64_t capacity);

  /// Returns the traffic to charge for a batch that was not.
  LineTraffic skipped(std::uint64_t accesses);

  /// What follows belongs to another region, of which the measured rate says nothing.
  void markerPassed();

 private:
  enum class Phase : std::uint8_t { warming, measuring, skipping };

  struct Window {
    std::uint64_t accesses = 0;
    LineTraffic traffic;
  };

  void begin(Phase phase);
  LineTraffic estimate(std::uint64_t accesses);

  Phase phase_ = Phase::measuring;
  Window current_;
  Window measured_;
  /// What integer division has left over, in lines x `measured_.accesses`.
  LineTraffic remainder_;
  std::uint64_t warmUpLength_ = 0;
  std::uint64_t skipLength_ = 0;
  std::uint64_t sinceMarker_ = 0;
};

}  // namespace ridgeline::counting
