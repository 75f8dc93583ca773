#pragma once

#include "backend/topology/topology.hpp"

namespace ridgeline::topology {

/// Adds what only the running system can tell: our own affinity, the free memory, and which caches are inclusive.
void addLiveFacts(Topology& topology);

}  // namespace ridgeline::topology
