// Records where a process was when a fault or an abort ended it. It then ends by the same signal.
#pragma once

namespace ridgeline::probe {

/// Handles those signals wherever the program leaves them their default action, which is all that the program sees.
void recordCrashes();

}  // namespace ridgeline::probe
