#pragma once

#include "backend/recording/recording.hpp"

namespace ridgeline::recording {

/// A thread may never have had a counter for an event: it was short, or ran on a core that lacks it. Its reading is
/// extrapolated from the threads beside it, as the kernel does for an inherited event, unless those ran too little.
void extrapolateUncounted(std::vector<Process>& processes);

}  // namespace ridgeline::recording
