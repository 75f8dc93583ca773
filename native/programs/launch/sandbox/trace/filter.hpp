#pragma once

#include <cstdint>

namespace ridgeline::sandbox {

/// What the filter tells the tracer of a call whose number belongs to another instruction set.
inline constexpr std::uint32_t foreignArchitecture = 1;

/// From now on the kernel lets this process and its descendants make only the calls that are known to be harmless. It
/// shows any other to the tracer, and fails it if there is none. Returns an errno.
int installFilter();

}  // namespace ridgeline::sandbox
