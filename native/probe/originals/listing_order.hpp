#pragma once

#include "probe/originals/changes.hpp"

namespace ridgeline::probe {

/// Records the order of the names in a directory before `place` is the first of them to go. The sandbox could not tell
/// afterwards where a name had stood. `scratch` is overwritten.
void recordListingOrder(Place place, Path& scratch);

}  // namespace ridgeline::probe
