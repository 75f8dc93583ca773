#include "backend/topology/cache_model.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "base/problem.hpp"

namespace ridgeline::topology {
namespace {

constexpr std::uint32_t modelledLevels = 3;
constexpr std::uint32_t modelledLineBytes = 64;
/// The model searches a set way by way, and more ways than these hardly change what misses.
constexpr std::uint32_t mostWays = 32;

std::string nameOf(const Topology& topology) {
  const bool namesModel = topology.cpuName != topology.architecture;
  if (namesModel || !topology.source) return topology.cpuName;
  return std::filesystem::path(*topology.source).filename();
}

class Builder {
 public:
  Builder(const Topology& topology, const Placement& placement, bool sampled) : topology_(topology) {
    model_.plan.sampled = sampled;
    model_.machine = nameOf(topology);
    model_.foreign = topology.source.has_value();
    model_.threads = placement.threads;
    indexCaches();
    countUsers(placement);
    for (const CpuId cpu : placement.slots) addSlot(cpu);
    summarise();
  }

  CacheModel take() { return std::move(model_); }

 private:
  struct Instance {
    const CacheGeometry* geometry;
    /// Set once a slot uses it.
    std::optional<std::uint32_t> planIndex{};
    std::uint32_t threads = 0;
    /// The CPUs under it that this process uses, and those that other ranks do.
    std::uint32_t own = 0;
    std::uint32_t others = 0;
  };

  void assume(const std::string& sentence) {
    if (std::ranges::count(model_.assumptions, sentence) == 0) model_.assumptions.push_back(sentence);
  }

  void indexCaches() {
    for (const auto& [geometry, groups] : topology_.caches) {
      if (geometry.type == CacheType::instruction) continue;
      const std::string name = "L" + std::to_string(geometry.level);
      if (geometry.level > modelledLevels || !geometry.bytes) {
        assume("The " + name + " is not modelled: traffic to it counts as memory traffic.");
        continue;
      }
      for (const Cpus& group : groups) {
        for (const CpuId cpu : group) instanceAt_[{cpu, geometry.level}] = instances_.size();
        instances_.push_back({&geometry});
      }
    }
    if (std::ranges::any_of(topology_.numaNodes,
                            [](const NumaNode& node) { return node.memoryCacheBytes.has_value(); })) {
      assume("The memory-side caches are not modelled: traffic to them counts as memory traffic.");
    }
  }

  void countUsers(const Placement& placement) {
    const std::set<CpuId> own(placement.slots.begin(), placement.slots.end());
    const std::set<CpuId> others(placement.neighbours.begin(), placement.neighbours.end());
    for (const auto& [place, index] : instanceAt_) {
      if (own.contains(place.first)) {
        ++instances_[index].own;
      } else if (others.contains(place.first)) {
        ++instances_[index].others;
      }
    }
  }

  /// Each rank is simulated alone, so the sets of a cache are divided among those that share it.
  counting::CacheShape partOf(const Instance& instance) {
    counting::CacheShape shape = shapeOf(*instance.geometry);
    if (instance.others == 0) return shape;
    const std::uint64_t setBytes = std::uint64_t{shape.ways} * modelledLineBytes;
    const std::uint64_t sets = shape.bytes / setBytes * instance.own / (instance.own + instance.others);
    shape.bytes = std::max<std::uint64_t>(sets, 1) * setBytes;
    assume("Ranks that share an L" + std::to_string(instance.geometry->level) +
           " each have a fixed part of it, in proportion to their CPUs.");
    return shape;
  }

  counting::CacheShape shapeOf(const CacheGeometry& cache) {
    const std::string name = "L" + std::to_string(cache.level);
    const bool isL3 = cache.level == modelledLevels;
    const std::uint32_t ways = std::min(cache.ways.value_or(isL3 ? 16 : 8), mostWays);
    if (!cache.ways) {
      assume("The " + name + "'s associativity is unknown; it is modelled with " + std::to_string(ways) + " ways.");
    } else if (ways < *cache.ways) {
      assume("The " + name + " has " + std::to_string(*cache.ways) + " ways; it is modelled with " +
             std::to_string(ways) + ".");
    }
    if (cache.lineBytes.value_or(modelledLineBytes) != modelledLineBytes) {
      assume("The " + name + " has lines of " + std::to_string(cache.lineBytes.value_or(0)) +
             " B; it is modelled with 64 B.");
    }
    if (isL3 && !cache.inclusive) assume("The topology does not say if the L3 is inclusive; it is modelled as such.");
    return {.bytes = cache.bytes.value_or(0), .ways = ways, .victim = isL3 && !cache.inclusive.value_or(true)};
  }

  void addSlot(CpuId cpu) {
    std::vector<std::uint32_t>& path = model_.plan.slots.emplace_back();
    for (std::uint32_t level = 1; level <= modelledLevels; ++level) {
      const auto found = instanceAt_.find({cpu, level});
      if (found == instanceAt_.end()) {
        if (level == modelledLevels) return;
        throw missingCache(cpu, level);
      }
      Instance& instance = instances_[found->second];
      if (!instance.planIndex) {
        instance.planIndex = static_cast<std::uint32_t>(model_.plan.caches.size());
        model_.plan.caches.push_back(partOf(instance));
      }
      if (model_.plan.slots.size() <= model_.threads) ++instance.threads;
      path.push_back(*instance.planIndex);
    }
  }

  [[nodiscard]] Problem missingCache(CpuId cpu, std::uint32_t level) const {
    const std::string subject =
        topology_.source ? "The topology \"" + *topology_.source + "\"" : "This node's topology";
    return Problem(subject + " gives CPU " + std::to_string(number(cpu)) + " no L" + std::to_string(level) +
                       " data cache of known size, so there are no caches to model.",
                   "Describe them with --topology, like "
                   "\"pack:1 l3:1(size=32MiB) l2:8(size=1MiB) l1d:1(size=32KiB) core:1 pu:1\".");
  }

  void summarise() {
    for (const Instance& instance : instances_) {
      if (!instance.planIndex || instance.threads == 0) continue;
      const ModelledCaches first{instance.geometry->level, model_.plan.caches[*instance.planIndex]};
      const auto alike = std::ranges::find_if(model_.levels, [&](const ModelledCaches& other) {
        return other.level == first.level && other.shape == first.shape;
      });
      ModelledCaches& caches = alike != model_.levels.end() ? *alike : model_.levels.emplace_back(first);
      ++caches.count;
      caches.sharedBy = std::max(caches.sharedBy, instance.threads);
    }
  }

  const Topology& topology_;
  CacheModel model_;
  std::vector<Instance> instances_;
  /// By CPU and level.
  std::map<std::pair<CpuId, std::uint32_t>, std::size_t> instanceAt_;
};

}  // namespace

Placement placeThreads(const Topology& topology, const Cpus& pins) {
  if (!pins.empty()) return {pins, static_cast<std::uint32_t>(pins.size())};
  const std::vector<Cpus> cores = allowedCores(topology, topology.allowedCpus);
  // On this node the program sizes its own team, and OpenMP takes every CPU.
  const std::size_t threads = topology.source ? cores.size() : topology.allowedCpus.size();
  return {physicalFirstOrder(cores), static_cast<std::uint32_t>(threads)};
}

CacheModel modelCaches(const Topology& topology, const Placement& placement, bool sampled) {
  return Builder(topology, placement, sampled).take();
}

}  // namespace ridgeline::topology
