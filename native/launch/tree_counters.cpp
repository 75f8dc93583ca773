#include "launch/tree_counters.hpp"

#include <cerrno>

#include "base/clock.hpp"
#include "counters/kernel.hpp"

namespace ridgeline::launch {
namespace {

using protocol::Method;

std::uint64_t nanosecondsOf(const timeval& time) { return toNanoseconds({time.tv_sec, time.tv_usec * 1000}); }

}  // namespace

TreeCounters::TreeCounters(const protocol::Plan& plan, pid_t child) : plan_(plan), events_(plan.counterCount) {
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    if (plan.counters[index].method != Method::perf) continue;
    perf_event_attr attributes = counters::attributesOf(plan.counters[index]);
    attributes.inherit = 1;
    attributes.disabled = 1;
    attributes.enable_on_exec = 1;
    events_[index] = counters::openEvent(attributes, child);
    if (!events_[index]) openError_ = errno;
  }
}

void TreeCounters::read(protocol::Outcome& outcome) const {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  for (std::size_t index = 0; index < plan_.counterCount; ++index) {
    const Method method = plan_.counters[index].method;
    protocol::Total& total = outcome.totals[index];
    if (method == Method::cpuClock) {
      total.value = nanosecondsOf(usage.ru_utime) + nanosecondsOf(usage.ru_stime);
    } else if (counters::isInUsage(method)) {
      total.value = counters::fromUsage(method, usage);
    } else if (method == Method::perf && !events_[index].readValue(total)) {
      outcome.health = {outcome.health.failedCounters | (std::uint64_t{1} << index), protocol::Trouble::openFailed,
                        openError_};
    }
  }
}

}  // namespace ridgeline::launch
