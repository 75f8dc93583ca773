#pragma once

#include <optional>
#include <span>

#include "protocol/outcome.hpp"

namespace ridgeline::counters {

/// Picks one counter, with its group's times, out of a row of slots.
inline protocol::Total totalOf(const protocol::Plan& plan, std::span<const std::uint64_t> slots, std::size_t index) {
  const protocol::Counter& counter = plan.counters[index];
  if (counter.method != protocol::Method::perf) return {.value = slots[index]};
  return {slots[index], slots[enabledSlot(plan, counter.group)], slots[runningSlot(plan, counter.group)]};
}

constexpr bool wasMultiplexed(const protocol::Total& total) { return total.running < total.enabled; }

/// The count over all the time that the event was enabled. Nothing if it never had a counter in that time.
constexpr std::optional<double> extrapolate(const protocol::Total& total) {
  const auto value = static_cast<double>(total.value);
  if (!wasMultiplexed(total)) return value;
  if (total.running == 0) return std::nullopt;
  return value * static_cast<double>(total.enabled) / static_cast<double>(total.running);
}

}  // namespace ridgeline::counters
