#pragma once

namespace ridgeline::probe {

/// Whether the address lies in the executable, or in a library that was loaded with it and is not a runtime which reads
/// the clock for its own waiting. Only the first call takes a lock, and none allocates.
bool isOwnCode(const void* address);

}  // namespace ridgeline::probe
