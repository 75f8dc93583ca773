#pragma once

#include <ctime>

namespace ridgeline::probe {

/// The kernel's clock `id` gave `time` to the code at `caller`. The first run records it, and a later run replaces it.
void exchangeTime(clockid_t id, const void* caller, timespec& time);

}  // namespace ridgeline::probe
