#include "backend/topology/topology.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace ridgeline::topology {

std::optional<std::uint64_t> setsOf(const CacheGeometry& cache) {
  if (!cache.bytes || !cache.lineBytes || !cache.ways) return std::nullopt;
  return *cache.bytes / *cache.lineBytes / *cache.ways;
}

bool isAllowed(const Topology& topology, CpuId cpu) { return std::ranges::binary_search(topology.allowedCpus, cpu); }

std::vector<Cpus> allowedCores(const Topology& topology, const Cpus& cpus) {
  const std::unordered_set<CpuId> wanted(cpus.begin(), cpus.end());
  std::vector<Cpus> cores;
  for (const Cpus& core : topology.cores) {
    Cpus kept;
    std::ranges::copy_if(core, std::back_inserter(kept),
                         [&](CpuId cpu) { return wanted.contains(cpu) && isAllowed(topology, cpu); });
    if (!kept.empty()) cores.push_back(std::move(kept));
  }
  return cores;
}

Cpus compactOrder(const std::vector<Cpus>& cores) {
  Cpus cpus;
  for (const Cpus& core : cores) cpus.insert(cpus.end(), core.begin(), core.end());
  return cpus;
}

Cpus physicalFirstOrder(const std::vector<Cpus>& cores) {
  Cpus cpus;
  for (std::size_t sibling = 0;; ++sibling) {
    const std::size_t before = cpus.size();
    for (const Cpus& core : cores) {
      if (sibling < core.size()) cpus.push_back(core[sibling]);
    }
    if (cpus.size() == before) return cpus;
  }
}

}  // namespace ridgeline::topology
