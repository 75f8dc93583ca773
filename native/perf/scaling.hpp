// From a row of slots to an event's count. Header-only, because the probe shares it.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <span>

#include "perf/perf_event.hpp"
#include "protocol/totals.hpp"

namespace ridgeline::perf {

/// The bits of the plan's counters that pass a test.
template <typename Predicate>
constexpr std::uint64_t countersWhere(const protocol::Plan& plan, Predicate predicate) {
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    if (predicate(plan.counters[index])) bits |= std::uint64_t{1} << index;
  }
  return bits;
}

/// The lowest bit is the leader.
constexpr std::uint64_t membersOf(const protocol::Plan& plan, std::size_t group) {
  return countersWhere(plan, [&](const protocol::Counter& counter) {
    return counter.method == protocol::Method::perf && counter.group == group;
  });
}

constexpr std::size_t lowest(std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

/// How long the thread ran while other sets of events had their turns. A set's first group stands for it.
constexpr std::uint64_t timeOfOtherSets(const protocol::Plan& plan, std::span<const std::uint64_t> slots,
                                        std::size_t set) {
  std::uint64_t time = 0;
  for (std::size_t group = 0; group < plan.groupCount; ++group) {
    const bool isFirst = group == 0 || plan.sets[group] != plan.sets[group - 1];
    if (isFirst && plan.sets[group] != set) time += slots[enabledSlot(plan, group)];
  }
  return time;
}

/// To an event, another set's turn and a core that cannot count it are both time without a counter.
constexpr protocol::Total totalOf(const protocol::Plan& plan, std::span<const std::uint64_t> slots,
                                  const protocol::Event& event) {
  protocol::Total total;
  for (std::uint64_t rest = event.counters; rest != 0; rest &= rest - 1) {
    const protocol::Counter& counter = plan.counters[lowest(rest)];
    total.value += slots[lowest(rest)];
    if (counter.method != protocol::Method::perf) return total;
    total.enabled = std::max(total.enabled, slots[enabledSlot(plan, counter.group)]);
    total.running += slots[runningSlot(plan, counter.group)];
  }
  // The kinds of core are read one after the other, so their times add up only roughly.
  const bool nearlyWhole = total.running >= total.enabled - (total.enabled / 50);
  if (!std::has_single_bit(event.counters) && nearlyWhole) total.running = total.enabled;
  total.enabled += timeOfOtherSets(plan, slots, event.set);
  return total;
}

constexpr bool wasMultiplexed(const protocol::Total& total) { return total.running < total.enabled; }

/// The count over all the time that the event was enabled. Nothing if it never had a counter in that time.
constexpr std::optional<double> extrapolate(const protocol::Total& total) {
  const auto value = static_cast<double>(total.value);
  if (!wasMultiplexed(total)) return value;
  if (total.running == 0) return std::nullopt;
  return value * static_cast<double>(total.enabled) / static_cast<double>(total.running);
}

}  // namespace ridgeline::perf
