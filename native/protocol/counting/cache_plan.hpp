// The caches to model. The backend takes them from a topology; they reach the engine through the environment.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::counting {

/// Holds an encoded `CachePlan`. Without it the engine counts but models no cache.
inline constexpr std::string_view cachePlanVariable = "RIDGELINE_CACHES";

struct CacheShape {
  std::uint64_t bytes = 0;
  std::uint32_t ways = 0;
  /// Holds what the level above evicts, and no copy of what that level holds.
  bool victim = false;

  bool operator==(const CacheShape&) const = default;
};

struct CachePlan {
  /// False simulates every access, to check the sampling against.
  bool sampled = true;
  std::vector<CacheShape> caches;
  /// For each entry of the pin list, its L1 data cache, its L2 and its L3 if it has one, as indices into `caches`.
  std::vector<std::vector<std::uint32_t>> slots;

  bool operator==(const CachePlan&) const = default;
};

/// `SAMPLED;BYTES:WAYS:VICTIM,...;INDEX:INDEX:INDEX,...`
inline std::string encode(const CachePlan& plan) {
  std::string text = plan.sampled ? "1;" : "0;";
  for (const CacheShape& cache : plan.caches) {
    text += std::to_string(cache.bytes) + ':' + std::to_string(cache.ways) + (cache.victim ? ":1," : ":0,");
  }
  text += ';';
  for (const auto& slot : plan.slots) {
    for (const std::uint32_t index : slot) text += std::to_string(index) + ':';
    text += ',';
  }
  return text;
}

}  // namespace ridgeline::counting
