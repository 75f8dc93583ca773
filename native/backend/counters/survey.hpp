// What this node lets this user count.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "backend/events/event.hpp"

namespace ridgeline::counters {

/// Encodes the names for this node. One that is unknown is an event with an obstacle.
std::vector<events::Event> encodeAll(std::span<const std::string> names);

struct ResolvedEvent {
  /// With the obstacle, if there is one, that the kernel put in its way.
  events::Event event;
  bool isKnown = true;
};

/// Tries each event on its own.
std::vector<ResolvedEvent> resolveEvents(std::span<const std::string> names);

struct Access {
  int paranoia = 0;
  bool userReads = false;
  /// Set if whole CPUs may not be counted.
  std::optional<Obstacle> wholeCpus;
  /// The path of ridgeline-helper, where that is installed.
  std::optional<std::string> helper;
};

Access surveyAccess();

}  // namespace ridgeline::counters
