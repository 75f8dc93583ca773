#pragma once

#include <string_view>
#include <vector>

#include "topology/topology.hpp"

namespace ridgeline::affinity {

/// The CPUs that a pin expression names, in thread order; one may come twice. A CPU that the job may not use is a
/// `Problem`, and is never replaced by another.
std::vector<topology::CpuId> resolvePins(std::string_view expression, const topology::Topology& topology);

}  // namespace ridgeline::affinity
