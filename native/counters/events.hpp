#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/problem.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::counters {

/// An event that was asked for, and how this node counts it.
struct Event {
  std::string name;
  protocol::Counter counter{};
  /// Turns a raw count into base units: nanoseconds into seconds.
  double scale = 1;
  /// Set if this node cannot count it.
  std::optional<Obstacle> obstacle{};
};

/// Tries to open these counters as one perf group. Returns 0, or the errno of the first that fails.
using Trial = std::function<int(std::span<const protocol::Counter>)>;

int tryOnThisKernel(std::span<const protocol::Counter> group);

/// Finds a way to count each event, in as few perf groups as fit. An unknown name is a `Problem`.
std::vector<Event> resolveEvents(std::span<const std::string> names, const Trial& trial = tryOnThisKernel);

/// The counting engine's counts, as events.
std::vector<Event> engineEvents();

/// Why perf_event_open gave this errno.
Obstacle explainOpenError(int error);

}  // namespace ridgeline::counters
