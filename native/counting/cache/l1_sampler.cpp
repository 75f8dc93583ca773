#include "counting/cache/l1_sampler.hpp"

#include <algorithm>

namespace ridgeline::counting {
namespace {

constexpr std::uint64_t measuredLength = 4 * L1Sampler::piece;
constexpr std::uint64_t longestWarmUp = 128 * L1Sampler::piece;

/// Entries skipped per entry simulated, in a long region.
constexpr std::uint64_t skipRatio = 20;

/// No skip is longer than this fraction of what the region has run so far.
constexpr std::uint64_t rampDivisor = 16;

}  // namespace

LineTraffic L1Sampler::simulated(std::uint64_t entries, LineTraffic traffic, std::uint64_t capacity) {
  sinceMarker_ += entries;
  current_.entries += entries;
  current_.traffic.fetched += traffic.fetched;
  current_.traffic.written += traffic.written;

  if (phase_ == Phase::warming) {
    // Warm means that the lines from before the skip are gone, or that they are the ones in use.
    if (current_.traffic.fetched >= capacity || (traffic.fetched == 0 && entries >= piece) ||
        current_.entries >= longestWarmUp) {
      warmUpLength_ = current_.entries;
      begin(Phase::measuring);
    }
    return estimate(entries);
  }

  if (current_.entries >= measuredLength) {
    measured_ = current_;
    remainder_ = {};
    // Skips of one length could fall in step with an outer loop; a hash of the position varies them.
    const std::uint64_t full = skipRatio * (warmUpLength_ + measuredLength);
    skipLength_ = std::min(sinceMarker_ / rampDivisor, full / 2 + (sinceMarker_ * 0x9e3779b97f4a7c15 >> 32) % full);
    begin(skipLength_ > measuredLength ? Phase::skipping : Phase::measuring);
  }
  return traffic;
}

LineTraffic L1Sampler::skipped(std::uint64_t entries) {
  sinceMarker_ += entries;
  current_.entries += entries;
  if (current_.entries >= skipLength_) begin(Phase::warming);
  return estimate(entries);
}

void L1Sampler::markerPassed() {
  sinceMarker_ = 0;
  begin(Phase::measuring);
}

void L1Sampler::begin(Phase phase) {
  phase_ = phase;
  current_ = {};
}

LineTraffic L1Sampler::estimate(std::uint64_t entries) {
  const auto scale = [&](std::uint64_t lines, std::uint64_t& remainder) {
    const std::uint64_t total = lines * entries + remainder;
    remainder = total % measured_.entries;
    return total / measured_.entries;
  };
  return {scale(measured_.traffic.fetched, remainder_.fetched), scale(measured_.traffic.written, remainder_.written)};
}

}  // namespace ridgeline::counting
