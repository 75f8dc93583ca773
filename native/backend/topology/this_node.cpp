#include "backend/topology/this_node.hpp"

#include <sched.h>
#include <unistd.h>

#include <array>
#include <fstream>
#include <string>

#ifdef __x86_64__
#include <cpuid.h>
#endif

namespace ridgeline::topology {
namespace {

/// The main thread's affinity is the job's. The caller may be a worker that is pinned for a measurement.
void keepOwnAffinity(Cpus& cpus) {
  std::array<cpu_set_t, 8> mask{};
  if (sched_getaffinity(getpid(), sizeof mask, mask.data()) != 0) return;
  std::erase_if(cpus, [&](CpuId cpu) { return !CPU_ISSET_S(number(cpu), sizeof mask, mask.data()); });
}

std::optional<std::uint64_t> freeBytesOf(const NumaNode& node) {
  std::ifstream file("/sys/devices/system/node/node" + std::to_string(node.id) + "/meminfo");
  std::uint64_t kibibytes = 0;
  for (std::string word; file >> word;) {
    if (word == "MemFree:" && file >> kibibytes) return kibibytes * 1024;
  }
  return std::nullopt;
}

/// Linux does not publish this, and hwloc only finds it out by running on every CPU, those of other jobs included.
std::optional<bool> isInclusive([[maybe_unused]] const CacheGeometry& cache) {
#ifdef __x86_64__
  // Intel's and AMD's leaves have one layout: the type in EAX[4:0], the level in EAX[7:5], inclusiveness in EDX[1].
  constexpr unsigned instructionType = 2;
  for (const unsigned leaf : {0x4U, 0x8000001dU}) {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    for (unsigned index = 0; __get_cpuid_count(leaf, index, &eax, &ebx, &ecx, &edx) != 0 && (eax & 31U) != 0; ++index) {
      const bool sameType = ((eax & 31U) == instructionType) == (cache.type == CacheType::instruction);
      if (sameType && (eax >> 5U & 7U) == cache.level) return (edx & 2U) != 0;
    }
  }
#endif
  return std::nullopt;
}

}  // namespace

void addLiveFacts(Topology& topology) {
  keepOwnAffinity(topology.allowedCpus);
  for (NumaNode& node : topology.numaNodes) node.freeBytes = freeBytesOf(node);
  for (Caches& caches : topology.caches) {
    if (!caches.geometry.inclusive) caches.geometry.inclusive = isInclusive(caches.geometry);
  }
}

}  // namespace ridgeline::topology
