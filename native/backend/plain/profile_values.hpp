#pragma once

#include "backend/plain/value.hpp"
#include "backend/recording/profile.hpp"

namespace ridgeline::plain {

Value toValue(const recording::Profile& profile);

}  // namespace ridgeline::plain
