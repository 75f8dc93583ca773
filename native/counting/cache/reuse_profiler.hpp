#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "counting/cache/lru_stack.hpp"
#include "counting/cache/request.hpp"
#include "counting/cache/simd.hpp"
#include "counting/cache/site_traffic.hpp"
#include "protocol/counting/counts.hpp"

namespace ridgeline::counting {

/// Sorts one thread's traffic by the size of the smallest cache that would avoid it, if the thread had that to itself.
///
/// It takes the sample of the outer levels, a granule of each page, and follows one line of each granule. So a stream
/// adds to a depth page by page, with none of the scatter of a random sample.
class ReuseProfiler {
 public:
  explicit ReuseProfiler(bool sampled);

  void addSite() { sites_.addSite(); }

  /// `requests` are the core's own: no cache has seen them yet.
  void add(std::span<const Request> requests, Counts& counts);

  /// Moves a site's counts into `records`.
  void takeProfile(std::uint32_t site, CodeLocation location, std::vector<ProfileRecord>& records) {
    sites_.takeProfile(site, location, records);
  }

 private:
  RIDGELINE_VECTORISED void followSample(std::span<const Request> requests, Counts& counts);
  void follow(const Request& request, Counts& counts);
  void charge(std::uint32_t site, std::uint32_t depth, Counts& counts);

  bool sampled_;
  /// What a followed line stands for.
  std::uint64_t bytesPerLine_;
  LruStack stack_;
  SiteReuse sites_;
};

}  // namespace ridgeline::counting
