#pragma once

#include <optional>
#include <string>

#include "backend/topology/topology.hpp"

namespace ridgeline::topology {

/// `source` is the path of an hwloc XML file or a synthetic description such as "pack:2 core:4 pu:2". Without one, this
/// node. Throws `Problem`; a source that cannot be read is never replaced by this node.
Topology load(const std::optional<std::string>& source = std::nullopt);

}  // namespace ridgeline::topology
