// Both ends of a pass's placement: what the plan asks for beyond the pins, and what was seen of threads and pages.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "backend/recording/recording.hpp"
#include "protocol/outcome.hpp"

namespace ridgeline::recording {

struct PlacementRequest {
  /// In hexadecimal.
  std::optional<std::string> skipMask;
  protocol::MemoryPolicy memory = protocol::MemoryPolicy::firstTouch;
  bool sweep = false;
};

/// Takes the name that ridgeline.json uses.
protocol::MemoryPolicy memoryPolicyNamed(const std::optional<std::string>& name);

/// The plan must have its pins already. Without any, the memory's nodes are those of all the job's CPUs.
void planPlacement(const PlacementRequest& request, const topology::Topology& thisNode, protocol::Plan& plan);

/// The recording must have its processes already.
void readPlacement(const std::filesystem::path& runDirectory, const protocol::Plan& plan,
                   const protocol::Outcome& outcome, Recording& recording);

}  // namespace ridgeline::recording
