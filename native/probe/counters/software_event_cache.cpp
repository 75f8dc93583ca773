#include "probe/counters/software_event_cache.hpp"

#include <utility>

#include "perf/perf_event.hpp"
#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Method;

/// NTP may slew the wall clock by 0.05% against perf's. Over this time that is less than a read takes, so the
/// extrapolated clocks never run ahead of the next real read.
constexpr std::uint64_t longestNanoseconds = 50'000;

}  // namespace

SoftwareEventCache::SoftwareEventCache(const protocol::Plan& plan, Snapshot storage)
    : plan_(plan), applies_(plan.groupCount > 0 && plan.setCount == 1), cached_(storage) {
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    const protocol::Counter& counter = plan.counters[index];
    const bool isSoftware = counter.method == Method::perf && counter.type == PERF_TYPE_SOFTWARE;
    applies_ = applies_ && (isSoftware || perf::isInUsage(counter.method) || counter.method == Method::migrations);
    if (isSoftware && (counter.config == PERF_COUNT_SW_TASK_CLOCK || counter.config == PERF_COUNT_SW_CPU_CLOCK)) {
      clocks_ |= std::uint64_t{1} << index;
    }
  }
}

bool SoftwareEventCache::read(Snapshot& snapshot) {
  if (!applies_) return false;
  // The clock comes first here and last in `store`, so that getrusage vouches for all the time between.
  const std::uint64_t elapsed = now() - cachedAt_;
  rusage usage;
  applies_ = getrusage(RUSAGE_THREAD, &usage) == 0;
  if (!applies_) return false;
  const std::uint64_t disturbances =
      perf::fromUsage(Method::pageFaults, usage) + perf::fromUsage(Method::contextSwitches, usage);
  if (std::exchange(disturbances_, disturbances) != disturbances || elapsed > longestNanoseconds) return false;
  copy(cached_, snapshot);
  for (std::size_t slot = 0; slot < snapshot.slots.size(); ++slot) {
    if (slot >= plan_.counterCount || ((clocks_ >> slot) & 1U) != 0) snapshot.slots[slot] += elapsed;
  }
  return true;
}

void SoftwareEventCache::store(const Snapshot& snapshot) {
  if (!applies_) return;
  copy(snapshot, cached_);
  cachedAt_ = now();
}

}  // namespace ridgeline::probe
