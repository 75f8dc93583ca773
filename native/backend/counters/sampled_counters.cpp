#include "backend/counters/sampled_counters.hpp"

#include <vector>

#include "perf/perf_event.hpp"
#include "perf/scaling.hpp"

namespace ridgeline::counters {
namespace {

using protocol::Counter;

bool isPageFault(const Counter& counter) {
  return counter.method == protocol::Method::perf && counter.type == PERF_TYPE_SOFTWARE &&
         (counter.config == PERF_COUNT_SW_PAGE_FAULTS || counter.config == PERF_COUNT_SW_PAGE_FAULTS_MIN ||
          counter.config == PERF_COUNT_SW_PAGE_FAULTS_MAJ);
}

/// A generic event names its kind of core in the upper half of its configuration.
std::uint64_t pmuOf(const Counter& counter) {
  if (!counter.ofCoreKind) return 0;
  return counter.type == PERF_TYPE_HARDWARE || counter.type == PERF_TYPE_HW_CACHE ? counter.config >> 32U
                                                                                  : counter.type;
}

}  // namespace

std::uint64_t chooseSampledCounters(const protocol::Plan& plan, const OpenChecks& checks) {
  std::uint64_t sampled = 0;
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    const Counter& counter = plan.counters[index];
    // An event in the kernel happens at none of the program's instructions.
    if (counter.countsKernel || plan.sets[counter.group] != 0) continue;
    if (isPageFault(counter)) sampled |= std::uint64_t{1} << index;
    if (!perf::isHardware(counter)) continue;

    const std::uint64_t ofPmu = perf::countersWhere(
        plan, [&](const Counter& other) { return perf::isHardware(other) && pmuOf(other) == pmuOf(counter); });
    if (ofPmu != perf::membersOf(plan, counter.group)) continue;
    std::vector<Counter> inUse;
    for (const std::uint64_t bits : {ofPmu, plan.holder == protocol::Holder::both ? ofPmu : 0, ofPmu & sampled}) {
      for (std::uint64_t rest = bits; rest != 0; rest &= rest - 1) inUse.push_back(plan.counters[perf::lowest(rest)]);
    }
    inUse.push_back(counter);
    if (checks.group(inUse) == 0) sampled |= std::uint64_t{1} << index;
  }
  return sampled;
}

}  // namespace ridgeline::counters
