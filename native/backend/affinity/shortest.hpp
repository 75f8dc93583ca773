#pragma once

#include <string>

#include "backend/topology/topology.hpp"

namespace ridgeline::affinity {

/// The shortest expression that `resolvePins` turns into just these CPUs in this order. Throws `Problem` if there is
/// none: the selection is empty or too long, or has a CPU that the job may not use.
std::string shortestExpression(const topology::Cpus& selection, const topology::Topology& topology);

}  // namespace ridgeline::affinity
