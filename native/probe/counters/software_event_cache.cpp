#include "probe/counters/software_event_cache.hpp"

#include <utility>

#include "perf/perf_event.hpp"
#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Method;

/// NTP may slew the wall clock by 0.05% against perf's. Over this time that is less than a read takes, so the
/// extended clocks never run ahead of the next real read.
constexpr std::uint64_t longestNanoseconds = 50'000;

}  // namespace

QuietSpell::QuietSpell(const protocol::Plan& plan, Sample anchor)
    : plan_(plan), applies_(plan.groupCount > 0 && plan.setCount == 1), anchor_(anchor) {
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    const protocol::Counter& counter = plan.counters[index];
    const bool isSoftware = counter.method == Method::perf && counter.type == PERF_TYPE_SOFTWARE;
    applies_ = applies_ && (isSoftware || counters::isInUsage(counter.method) || counter.method == Method::migrations);
    if (isSoftware && (counter.config == PERF_COUNT_SW_TASK_CLOCK || counter.config == PERF_COUNT_SW_CPU_CLOCK)) {
      clocks_ |= std::uint64_t{1} << index;
    }
  }
}

bool QuietSpell::extend(Sample& sample) {
  if (!applies_) return false;
  // The clock comes first here and last in `begin`, so that getrusage vouches for all the time between.
  const std::uint64_t elapsed = now() - anchorTime_;
  rusage usage;
  applies_ = getrusage(RUSAGE_THREAD, &usage) == 0;
  if (!applies_) return false;
  const std::uint64_t disturbances =
      counters::fromUsage(Method::pageFaults, usage) + counters::fromUsage(Method::contextSwitches, usage);
  if (std::exchange(disturbances_, disturbances) != disturbances || elapsed > longestNanoseconds) return false;
  copy(anchor_, sample);
  for (std::size_t slot = 0; slot < sample.slots.size(); ++slot) {
    if (slot >= plan_.counterCount || ((clocks_ >> slot) & 1U) != 0) sample.slots[slot] += elapsed;
  }
  return true;
}

void QuietSpell::begin(const Sample& sample) {
  if (!applies_) return;
  copy(sample, anchor_);
  anchorTime_ = now();
}

}  // namespace ridgeline::probe
