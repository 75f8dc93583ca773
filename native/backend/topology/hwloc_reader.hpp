#pragma once

#include "backend/topology/topology.hpp"

struct hwloc_topology;

namespace ridgeline::topology {

/// Copies what we need out of a loaded hwloc topology.
Topology readHwloc(hwloc_topology* handle);

}  // namespace ridgeline::topology
