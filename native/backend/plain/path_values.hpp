#pragma once

#include "backend/plain/value.hpp"
#include "backend/recording/call_paths.hpp"

namespace ridgeline::plain {

Value toValue(const recording::CallPaths& paths);

}  // namespace ridgeline::plain
