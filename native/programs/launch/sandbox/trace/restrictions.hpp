// What the kernel enforces by itself, in case the tracer judges a call wrongly.
#pragma once

#include "programs/launch/sandbox/settings.hpp"

namespace ridgeline::sandbox {

/// Restricts this process and its descendants, as far as the kernel can.
void applyRestrictions(const Settings& settings);

}  // namespace ridgeline::sandbox
