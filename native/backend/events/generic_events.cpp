#include "backend/events/generic_events.hpp"

#include <linux/perf_event.h>

#include <algorithm>
#include <array>

namespace ridgeline::events {
namespace {

struct Cache {
  std::string_view name;
  std::uint64_t id;
  std::string_view description;
};

struct Operation {
  std::string_view singular;
  std::string_view plural;
  std::uint64_t id;
};

constexpr auto caches = std::to_array<Cache>({
    {"L1-dcache", PERF_COUNT_HW_CACHE_L1D, "The L1 data cache"},
    {"L1-icache", PERF_COUNT_HW_CACHE_L1I, "The L1 instruction cache"},
    {"LLC", PERF_COUNT_HW_CACHE_LL, "The last cache"},
    {"dTLB", PERF_COUNT_HW_CACHE_DTLB, "The data TLB"},
    {"iTLB", PERF_COUNT_HW_CACHE_ITLB, "The instruction TLB"},
    {"branch", PERF_COUNT_HW_CACHE_BPU, "The branch predictor"},
    {"node", PERF_COUNT_HW_CACHE_NODE, "Local memory"},
});

constexpr auto operations = std::to_array<Operation>({
    {"load", "loads", PERF_COUNT_HW_CACHE_OP_READ},
    {"store", "stores", PERF_COUNT_HW_CACHE_OP_WRITE},
    {"prefetch", "prefetches", PERF_COUNT_HW_CACHE_OP_PREFETCH},
});

void addCacheEvents(std::vector<GenericEvent>& events, const Cache& cache, const Operation& operation) {
  const std::string prefix = std::string(cache.name) + "-";
  const std::string plural(operation.plural);
  const std::string description = std::string(cache.description) + ": " + plural;
  const std::uint64_t config = cache.id | (operation.id << 8);
  events.push_back(
      {prefix + plural, prefix + std::string(operation.singular), PERF_TYPE_HW_CACHE, config, description});
  events.push_back({prefix + std::string(operation.singular) + "-misses", prefix + plural + "-misses",
                    PERF_TYPE_HW_CACHE, config | (PERF_COUNT_HW_CACHE_RESULT_MISS << 16),
                    description + " that missed"});
}

std::vector<GenericEvent> listGenericEvents() {
  constexpr std::uint32_t hardware = PERF_TYPE_HARDWARE;
  constexpr std::uint32_t software = PERF_TYPE_SOFTWARE;
  std::vector<GenericEvent> events{
      {"cycles", "cpu-cycles", hardware, PERF_COUNT_HW_CPU_CYCLES, "Core cycles"},
      {"instructions", "", hardware, PERF_COUNT_HW_INSTRUCTIONS, "Instructions retired"},
      {"ref-cycles", "", hardware, PERF_COUNT_HW_REF_CPU_CYCLES, "Cycles of the nominal clock"},
      {"bus-cycles", "", hardware, PERF_COUNT_HW_BUS_CYCLES, "Cycles of the bus clock"},
      {"branches", "branch-instructions", hardware, PERF_COUNT_HW_BRANCH_INSTRUCTIONS, "Branches retired"},
      {"branch-misses", "", hardware, PERF_COUNT_HW_BRANCH_MISSES, "Mispredicted branches"},
      {"cache-references", "", hardware, PERF_COUNT_HW_CACHE_REFERENCES, "Requests to the last cache; on AMD, to L2"},
      {"cache-misses", "", hardware, PERF_COUNT_HW_CACHE_MISSES, "Misses of the last cache; on AMD, of L2"},
      {"stalled-cycles-frontend", "idle-cycles-frontend", hardware, PERF_COUNT_HW_STALLED_CYCLES_FRONTEND,
       "Cycles in which the front end stalled"},
      {"stalled-cycles-backend", "idle-cycles-backend", hardware, PERF_COUNT_HW_STALLED_CYCLES_BACKEND,
       "Cycles in which the back end stalled"},
      {"task-clock", "", software, PERF_COUNT_SW_TASK_CLOCK, "Time on a CPU"},
      {"cpu-clock", "", software, PERF_COUNT_SW_CPU_CLOCK, "Time on a CPU, by that CPU's timer"},
      {"page-faults", "faults", software, PERF_COUNT_SW_PAGE_FAULTS, "Page faults"},
      {"minor-faults", "", software, PERF_COUNT_SW_PAGE_FAULTS_MIN, "Page faults that needed no input"},
      {"major-faults", "", software, PERF_COUNT_SW_PAGE_FAULTS_MAJ, "Page faults that waited for input"},
      {"alignment-faults", "", software, PERF_COUNT_SW_ALIGNMENT_FAULTS, "Unaligned accesses that the kernel mended"},
      {"emulation-faults", "", software, PERF_COUNT_SW_EMULATION_FAULTS, "Instructions that the kernel emulated"},
      {"context-switches", "cs", software, PERF_COUNT_SW_CONTEXT_SWITCHES, "Context switches"},
      {"cpu-migrations", "migrations", software, PERF_COUNT_SW_CPU_MIGRATIONS, "Moves to another CPU"},
  };
  for (const Cache& cache : caches) {
    for (const Operation& operation : operations) addCacheEvents(events, cache, operation);
  }
  return events;
}

}  // namespace

const std::vector<GenericEvent>& genericEvents() {
  static const std::vector<GenericEvent> events = listGenericEvents();
  return events;
}

const GenericEvent* findGenericEvent(std::string_view name) {
  const auto found = std::ranges::find_if(
      genericEvents(), [&](const GenericEvent& event) { return name == event.name || name == event.alias; });
  return name.empty() || found == genericEvents().end() ? nullptr : &*found;
}

}  // namespace ridgeline::events
