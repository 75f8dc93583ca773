// The events that follow a thread: generic ones, raw codes, vendors' names, and the aliases of the cores' PMUs.
#pragma once

#include <optional>
#include <string>

#include "backend/events/event.hpp"
#include "backend/events/node.hpp"

namespace ridgeline::events {

/// Takes a name without modifiers. The result has a part for each kind of core that knows it, and no name yet.
std::optional<Event> findCoreEvent(const std::string& name, const Node& node);

}  // namespace ridgeline::events
