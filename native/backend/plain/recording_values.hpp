// Recordings, as server/machine/packed-recording.ts takes them.
#pragma once

#include "backend/plain/value.hpp"
#include "backend/recording/recording.hpp"

namespace ridgeline::plain {

Value toSites(const std::vector<symbols::Site>& sites);
Value toValue(const Obstacle& obstacle);
Value toValue(const recording::Intervals& intervals);
Value toValue(const recording::Recording& recording);

}  // namespace ridgeline::plain
