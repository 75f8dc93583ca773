#include "counting/cache/reuse_profiler.hpp"

#include <algorithm>
#include <bit>

#include "counting/cache/slices.hpp"

namespace ridgeline::counting {
namespace {

constexpr std::uint64_t linesPerGranule = granuleBytes / lineBytes;
constexpr std::uint64_t largestCache = smallestReuseCache << reuseOctaves;

/// A hash picks the line, so that no stride always meets it or always misses it.
[[gnu::always_inline]] inline bool isFollowed(std::uint64_t line) {
  static_assert(linesPerGranule == 4);
  const std::uint64_t mixed = line / linesPerGranule * 0x9e3779b97f4a7c15;
  return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93 >> 62 == line % linesPerGranule;
}

}  // namespace

ReuseProfiler::ReuseProfiler(bool sampled)
    : sampled_(sampled),
      bytesPerLine_(sampled ? sliceCount * granuleBytes : lineBytes),
      stack_(static_cast<std::uint32_t>(largestCache / bytesPerLine_)) {}

[[gnu::always_inline]] inline void ReuseProfiler::charge(std::uint32_t site, std::uint32_t depth, Counts& counts) {
  const std::uint64_t size = depth * bytesPerLine_;
  if (size <= smallestReuseCache) return;
  SiteReuse::Row& row = sites_[site];
  if (size > largestCache) {
    row.charge(Count::unreusedBytes, bytesPerLine_, counts);
    return;
  }
  const auto octave = static_cast<std::size_t>(std::bit_width((size - 1) / smallestReuseCache) - 1);
  const std::uint64_t start = smallestReuseCache << octave;
  row.charge(reusedBytes(octave), bytesPerLine_, counts);
  row.charge(reuseMoment(octave), (bytesPerLine_ * (size - start) + start / 2) >> std::countr_zero(start), counts);
}

[[gnu::always_inline]] inline void ReuseProfiler::follow(const Request& request, Counts& counts) {
  // The stack is fastest where the lines that it follows are numbered without gaps.
  const std::uint64_t line =
      sampled_ ? request.line / linesPerGranule : request.line + (std::uint64_t{request.slice} << 48);
  if (request.streamedBytes > 0) {
    stack_.invalidate(line);
    sites_[request.site].charge(Count::unreusedBytes, request.streamedBytes * (bytesPerLine_ / lineBytes), counts);
    return;
  }
  const LruStack::Outcome outcome = stack_.access(line, request.write);
  if (request.fetch) charge(request.site, outcome.toHit, counts);
  charge(request.site, outcome.toStayDirty, counts);
}

RIDGELINE_VECTORISED void ReuseProfiler::followSample(std::span<const Request> requests, Counts& counts) {
  constexpr std::size_t groupSize = 64;
  for (std::size_t first = 0; first < requests.size(); first += groupSize) {
    const auto group = requests.subspan(first, std::min(groupSize, requests.size() - first));
    // Which lines are followed is as good as random, so they are found without a branch.
    std::uint64_t found = 0;
    for (std::size_t index = 0; index < group.size(); ++index) {
      found |= static_cast<std::uint64_t>(!sampled_ || isFollowed(group[index].line)) << index;
    }
    for (; found != 0; found &= found - 1) follow(group[static_cast<std::size_t>(std::countr_zero(found))], counts);
  }
}

// The clones of a function can only be called from their own file.
void ReuseProfiler::add(std::span<const Request> requests, Counts& counts) { followSample(requests, counts); }

}  // namespace ridgeline::counting
