#pragma once

#include <optional>
#include <string_view>

#include "protocol/counting/cache_plan.hpp"

namespace ridgeline::counting {

/// Reads what `encode` wrote. Returns nothing if the text describes no usable hierarchy.
std::optional<CachePlan> decodeCachePlan(std::string_view text);

}  // namespace ridgeline::counting
