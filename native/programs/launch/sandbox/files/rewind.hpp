#pragma once

#include "programs/launch/sandbox/files/overlay.hpp"
#include "programs/launch/sandbox/history.hpp"

namespace ridgeline::sandbox {

/// Undoes in the overlay, from last to first, what the first run did to files. Among the ranks of a job, one does that
/// for each store while the others wait.
void rewind(const Overlay& overlay, const History& history, const Settings& settings);

}  // namespace ridgeline::sandbox
