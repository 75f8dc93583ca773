#pragma once

namespace ridgeline::probe {

/// Whether this run measures annotations.
bool takesAnnotations();

}  // namespace ridgeline::probe
