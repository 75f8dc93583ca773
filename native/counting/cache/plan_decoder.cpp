#include "counting/cache/plan_decoder.hpp"

#include "counting/core/fields.hpp"

namespace ridgeline::counting {

std::optional<CachePlan> decodeCachePlan(std::string_view text) {
  Fields parts(text);
  CachePlan plan;
  plan.sampled = parts.nextNumber(';') != 0;
  for (Fields caches(parts.next(';')); !caches.empty();) {
    Fields cache(caches.next(','));
    const CacheShape shape{cache.nextNumber(':'), static_cast<std::uint32_t>(cache.nextNumber(':')),
                           cache.nextNumber(':') != 0};
    if (shape.bytes == 0 || shape.ways == 0) return std::nullopt;
    plan.caches.push_back(shape);
  }
  for (Fields slots(parts.next(';')); !slots.empty();) {
    std::vector<std::uint32_t>& path = plan.slots.emplace_back();
    for (Fields slot(slots.next(',')); !slot.empty();) {
      path.push_back(static_cast<std::uint32_t>(slot.nextNumber(':')));
      if (path.back() >= plan.caches.size()) return std::nullopt;
    }
    if (path.size() < 2 || path.size() > 3) return std::nullopt;
  }
  if (plan.slots.empty()) return std::nullopt;
  return plan;
}

}  // namespace ridgeline::counting
