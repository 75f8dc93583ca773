#pragma once

#include <string>
#include <vector>

#include "backend/events/node.hpp"

namespace ridgeline::events {

struct ListedEvent {
  std::string name;
  std::string pmu;
  std::string description;
};

/// Generic and portable events, then the vendor's, then the aliases in sysfs.
std::vector<ListedEvent> listEvents(const Node& node);

/// Up to three listed names that the given one may be a slip for, the likeliest first.
std::vector<std::string> namesNear(std::string_view name, const Node& node);

}  // namespace ridgeline::events
