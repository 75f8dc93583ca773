#pragma once

namespace ridgeline::probe {

/// Whether the call that returns to `caller` was made by the program or its libraries, and not by a runtime that reads
/// clocks and takes entropy for its own ends. Only the first call takes a lock, and none allocates.
bool isOwnCode(const void* caller);

}  // namespace ridgeline::probe
