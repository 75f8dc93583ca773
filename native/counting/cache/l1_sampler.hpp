#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "counting/cache/site_traffic.hpp"
#include "counting/cache/trace.hpp"

namespace ridgeline::counting {

/// Lines that cross the boundary below a cache.
struct LineTraffic {
  std::uint64_t fetched = 0;
  std::uint64_t written = 0;
};

/// Decides which pieces of the trace go through the L1 model, and charges the traffic of all pieces to their sites.
///
/// L1 is sampled in time, unlike the outer levels: it has too few sets to sample them without aliasing, and it is small
/// enough to warm up in a few thousand accesses. The cycle is: warm up, measure, skip. Skips start short after each
/// marker, so that short regions are simulated in full.
///
/// A skipped entry is charged at the rate that was measured for its own site, so loops that take turns do not get each
/// other's traffic. A skip ends early when it comes to code that has no rate yet.
class L1Sampler {
 public:
  /// How many entries to simulate between two decisions.
  static constexpr std::uint64_t piece = 512;

  /// Without `sampled`, nothing is skipped.
  L1Sampler(bool sampled, SiteVolumes& volumes) : sampled_(sampled), volumes_(volumes) {}

  void addSite() { sites_.emplace_back(); }

  /// Charges as many of the first entries as are not to be simulated, and returns how many those are.
  std::size_t skip(std::span<const TraceEntry> entries, Counts& counts);

  /// Notes an entry of the piece that is being simulated, ahead of its traffic.
  [[gnu::always_inline]] void noteEntry(std::uint32_t site) {
    if (sites_[site].inPiece.entries++ == 0) inPiece_.push_back(site);
  }

  [[gnu::always_inline]] void noteTraffic(std::uint32_t site, LineTraffic traffic) {
    Tally& tally = sites_[site].inPiece;
    tally.fetched += static_cast<std::uint32_t>(traffic.fetched);
    tally.written += static_cast<std::uint32_t>(traffic.written);
  }

  /// Charges what was noted. The cache has `capacity` lines.
  void endPiece(std::uint64_t capacity, Counts& counts);

  /// What follows belongs to another region, of which the measured rates say nothing.
  void markerPassed();

 private:
  enum class Phase : std::uint8_t { warming, measuring, skipping };

  struct Tally {
    std::uint32_t entries = 0;
    std::uint32_t fetched = 0;
    std::uint32_t written = 0;

    void add(const Tally& other, std::uint32_t linesFactor = 1);
  };

  struct Site {
    Tally inPiece;
    /// Its latest simulated entries, with the lines in fractions.
    Tally rate;
    /// The value of `markers_` for which the rate holds.
    std::uint32_t markers : 31 = 0;
    /// The rate is from a cache that was not warm yet.
    std::uint32_t provisional : 1 = 0;
  };

  void begin(Phase phase);
  void settle(std::uint32_t number, Counts& counts);
  void estimate(std::uint32_t site, const Tally& rate, std::uint64_t entries, Counts& counts);
  void charge(std::uint32_t site, LineTraffic traffic, Counts& counts);

  bool sampled_;
  SiteVolumes& volumes_;
  std::vector<Site> sites_;
  /// The sites that the current piece has met.
  std::vector<std::uint32_t> inPiece_;
  Phase phase_ = Phase::measuring;
  /// Of all sites, in this phase.
  Tally current_;
  /// Of all sites in the last window, with the lines in fractions.
  Tally measured_;
  /// The fractions of a line that estimates have left over.
  LineTraffic remainder_;
  std::uint32_t markers_ = 1;
  std::uint64_t warmUpLength_ = 0;
  std::uint64_t toSkip_ = 0;
  std::uint64_t untilProbe_ = 0;
  bool lastProbeHadRate_ = true;
  std::uint64_t sinceMarker_ = 0;
};

}  // namespace ridgeline::counting
