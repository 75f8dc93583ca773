#pragma once

#include <string>

#include "backend/plain/value.hpp"

namespace ridgeline::plain {

/// Numbers read back exactly; one that is not finite is null. Bytes beyond ASCII pass as they are.
std::string toJson(const Value& value);

}  // namespace ridgeline::plain
