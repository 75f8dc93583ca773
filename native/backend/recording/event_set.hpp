#pragma once

#include <span>
#include <vector>

#include "backend/counters/planner.hpp"
#include "backend/recording/recording.hpp"
#include "protocol/external_counts.hpp"

namespace ridgeline::recording {

/// The events of one pass. It turns the raw sums of their counters back into readings.
class EventSet {
 public:
  /// A socket that is read, by its place in the topology.
  struct Socket {
    std::uint32_t index = 0;
    std::vector<int> cpus;
  };

  /// The events have their counters in the plan, which must outlive this.
  EventSet(const std::vector<counters::Event>& events, const protocol::Plan& plan, std::vector<Socket> sockets = {});

  [[nodiscard]] const protocol::Plan& plan() const { return plan_; }
  /// That of an event of the second set ends in "#1", and so on.
  [[nodiscard]] std::vector<std::string> names(events::Scope scope) const;

  /// The events of threads that need no counters but these.
  [[nodiscard]] std::vector<counters::Event> within(std::uint64_t counters) const;

  [[nodiscard]] Readings ofTally(std::span<const std::uint64_t> slots, const protocol::Health& health) const;
  /// As the launcher counted them.
  [[nodiscard]] Readings ofTarget(const protocol::ExternalCountsRow::Target& target) const;
  /// A copy of `span` for each socket, with its readings. None without socket-wide events.
  [[nodiscard]] std::vector<SocketTally> ofSockets(const SocketTally& span, std::span<const protocol::Total> totals,
                                                   const protocol::Health& health) const;

 private:
  struct Entry {
    counters::Event event;
    /// Set if it is not in the plan.
    std::shared_ptr<const Obstacle> obstacle;
  };

  [[nodiscard]] Reading sumOn(const Socket& socket, const counters::Event& event,
                              std::span<const protocol::Total> totals) const;

  const protocol::Plan& plan_;
  std::vector<Socket> sockets_;
  std::vector<Entry> ofThreads_;
  std::vector<Entry> ofSockets_;
};

}  // namespace ridgeline::recording
