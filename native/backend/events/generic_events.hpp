// The events that the kernel defines on every CPU, by the names that perf gives them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::events {

struct GenericEvent {
  std::string name;
  std::string alias;
  std::uint32_t type;
  std::uint64_t config;
  std::string description;
};

const std::vector<GenericEvent>& genericEvents();

/// Null if the name is none of them.
const GenericEvent* findGenericEvent(std::string_view name);

}  // namespace ridgeline::events
