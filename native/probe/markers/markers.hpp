// The markers' machinery, for regions that the program opens in other ways than by a START and a STOP.
#pragma once

#include "probe/threads/thread.hpp"

namespace ridgeline::probe {

/// The calling thread's state in the region of this name. Null outside a run, inside a marker, and after a fault.
RegionState* regionStateOf(Name name);

/// False if the thread is inside a marker, as it can be when a signal handler calls this.
bool openRegion(Thread& thread, RegionState& state, Origin origin);

/// Does nothing if the region is not open.
void closeRegion(Thread& thread, RegionState& state);

}  // namespace ridgeline::probe
