#include "counting/cache/l1_sampler.hpp"

#include <algorithm>

#include "counting/cache/trace.hpp"

namespace ridgeline::counting {
namespace {

constexpr std::uint64_t measuredLength = 2 * TraceBuffer::batch;
constexpr std::uint64_t longestWarmUp = 16 * TraceBuffer::batch;

/// Accesses skipped per access simulated, in a long region.
constexpr std::uint64_t skipRatio = 20;

/// No skip is longer than this fraction of what the region has run so far.
constexpr std::uint64_t rampDivisor = 24;

}  // namespace

LineTraffic L1Sampler::simulated(std::uint64_t accesses, LineTraffic traffic, std::uint64_t capacity) {
  sinceMarker_ += accesses;
  current_.accesses += accesses;
  current_.traffic.fetched += traffic.fetched;
  current_.traffic.written += traffic.written;

  if (phase_ == Phase::warming) {
    // Warm means that the lines from before the skip are gone, or that they are the ones in use.
    if (current_.traffic.fetched >= capacity || traffic.fetched == 0 || current_.accesses >= longestWarmUp) {
      warmUpLength_ = current_.accesses;
      begin(Phase::measuring);
    }
    return estimate(accesses);
  }

  if (current_.accesses >= measuredLength) {
    measured_ = current_;
    remainder_ = {};
    // Skips of one length could fall in step with an outer loop; a hash of the position varies them.
    const std::uint64_t full = skipRatio * (warmUpLength_ + measuredLength);
    skipLength_ = std::min(sinceMarker_ / rampDivisor, full / 2 + (sinceMarker_ * 0x9e3779b97f4a7c15 >> 32) % full);
    begin(skipLength_ > measuredLength ? Phase::skipping : Phase::measuring);
  }
  return traffic;
}

LineTraffic L1Sampler::skipped(std::uint64_t accesses) {
  sinceMarker_ += accesses;
  current_.accesses += accesses;
  if (current_.accesses >= skipLength_) begin(Phase::warming);
  return estimate(accesses);
}

void L1Sampler::markerPassed() {
  sinceMarker_ = 0;
  begin(Phase::measuring);
}

void L1Sampler::begin(Phase phase) {
  phase_ = phase;
  current_ = {};
}

LineTraffic L1Sampler::estimate(std::uint64_t accesses) {
  const auto scale = [&](std::uint64_t lines, std::uint64_t& remainder) {
    const std::uint64_t total = lines * accesses + remainder;
    remainder = total % measured_.accesses;
    return total / measured_.accesses;
  };
  return {scale(measured_.traffic.fetched, remainder_.fetched), scale(measured_.traffic.written, remainder_.written)};
}

}  // namespace ridgeline::counting
