// The caches that the counting engine is to model, taken from a topology.
#pragma once

#include <string>
#include <vector>

#include "backend/topology/topology.hpp"
#include "protocol/counting/cache_plan.hpp"

namespace ridgeline::topology {

/// All the modelled caches of one level that are alike.
struct ModelledCaches {
  std::uint32_t level = 0;
  counting::CacheShape shape;
  std::uint32_t count = 0;
  /// The most threads that share one of them.
  std::uint32_t sharedBy = 0;
};

struct CacheModel {
  counting::CachePlan plan;
  /// The rest is for the user. server/model/recording.ts explains it.
  std::string machine;
  bool foreign = false;
  std::uint32_t threads = 0;
  std::vector<ModelledCaches> levels;
  std::vector<std::string> assumptions;
};

/// Where the modelled threads are.
struct Placement {
  /// The CPU of each thread, in order of creation. The list wraps round.
  Cpus slots;
  /// How many threads the program is expected to have.
  std::uint32_t threads = 0;
  /// The CPUs of other ranks' threads, which take their part of a shared cache.
  Cpus neighbours{};
};

/// Without pins, threads take one core each and then the SMT siblings, much as a scheduler would place them.
Placement placeThreads(const Topology& topology, const Cpus& pins);

/// Throws `Problem` if a slot has no L1 data cache or no L2 of known size.
CacheModel modelCaches(const Topology& topology, const Placement& placement, bool sampled);

}  // namespace ridgeline::topology
