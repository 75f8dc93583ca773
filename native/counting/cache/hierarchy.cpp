#include "counting/cache/hierarchy.hpp"

#include <algorithm>

#include "counting/cache/slices.hpp"

namespace ridgeline::counting {
namespace {

std::uint32_t roundedQuotient(std::uint64_t dividend, std::uint64_t divisor) {
  return static_cast<std::uint32_t>(std::max<std::uint64_t>((dividend + divisor / 2) / divisor, 1));
}

/// A victim L3 and the L2s above it hold no line twice, and a core finds a line in any of them without going to
/// memory. Towards memory they therefore act as one inclusive cache of their joint size.
std::vector<std::uint64_t> effectiveSizes(const CachePlan& plan) {
  std::vector<std::uint64_t> bytes;
  bytes.reserve(plan.caches.size());
  for (const CacheShape& cache : plan.caches) bytes.push_back(cache.bytes);
  std::vector<std::uint32_t> added(plan.caches.size());
  for (const auto& slot : plan.slots) {
    if (slot.size() < 3 || !plan.caches[slot[2]].victim || added[slot[1]]++ != 0) continue;
    bytes[slot[2]] += plan.caches[slot[1]].bytes;
  }
  return bytes;
}

}  // namespace

Hierarchy::Hierarchy(const CachePlan& plan)
    : sampled_(plan.sampled), caches_(plan.caches.size()), scheduler_(plan.slots.size()) {
  const std::vector<std::uint64_t> bytes = effectiveSizes(plan);
  const auto cache = [&](std::uint32_t index, std::uint32_t slices, std::uint32_t simulatedSlices) {
    const std::uint32_t ways = plan.caches[index].ways;
    const std::uint32_t sets = roundedQuotient(bytes[index], lineBytes * ways * slices);
    if (!caches_[index]) caches_[index] = std::make_unique<Cache>(simulatedSlices, sets, ways);
    return caches_[index].get();
  };
  const std::uint32_t simulated = plan.sampled ? 1 : sliceCount;
  for (const auto& slot : plan.slots) {
    const bool hasL3 = slot.size() > 2;
    paths_.push_back({
        .l1 = cache(slot[0], 1, 1),
        .l2 = cache(slot[1], sliceCount, simulated),
        .l3 = hasL3 ? cache(slot[2], sliceCount, simulated) : nullptr,
        .victimL3 = hasL3 && plan.caches[slot[2]].victim,
    });
  }
}

void Hierarchy::afterFork() {
  for (const auto& cache : caches_) {
    if (cache) cache->afterFork();
  }
  scheduler_.afterFork();
  lockstep_.afterFork();
}

}  // namespace ridgeline::counting
