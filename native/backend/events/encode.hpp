// Every spelling of an event, in docs/reference/events.md, to its encoding.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "backend/events/event.hpp"
#include "backend/events/node.hpp"

namespace ridgeline::events {

/// Throws `Problem` for a name that means nothing on the node's CPU. One whose PMU the node lacks, or that we do not
/// map, gets an obstacle. Any thread may call it.
Event encode(const std::string& name, const Node& node);

struct Meaning {
  std::string name;
  /// The obstacle is that of a name that means nothing.
  std::variant<Event, Obstacle> answer;
};

std::vector<Meaning> meaningsOf(std::span<const std::string> names, const Node& node);

}  // namespace ridgeline::events
