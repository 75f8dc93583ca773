#pragma once

#include <functional>
#include <span>
#include <vector>

#include "counters/events.hpp"
#include "protocol/outcome.hpp"
#include "recording/recording.hpp"

namespace ridgeline::recording {

/// The events of one pass: it puts those that can be counted into the plan, and turns raw sums back into readings.
class EventSet {
 public:
  /// The plan must outlive it.
  EventSet(std::vector<counters::Event> events, protocol::Plan& plan);

  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::size_t slotCount() const { return protocol::slotCount(plan_); }

  [[nodiscard]] Readings ofTally(std::span<const std::uint64_t> slots, const protocol::Health& health) const;
  [[nodiscard]] Readings ofTree(const protocol::Outcome& outcome) const;

 private:
  [[nodiscard]] Readings read(const std::function<protocol::Total(std::size_t)>& totalOf,
                              const protocol::Health& health) const;

  const protocol::Plan& plan_;
  std::vector<counters::Event> events_;
  /// By event; null for those in the plan.
  std::vector<std::shared_ptr<const Obstacle>> obstacles_;
};

}  // namespace ridgeline::recording
