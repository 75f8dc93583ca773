#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "backend/loops/edge_counts.hpp"
#include "backend/loops/function_loops.hpp"

namespace ridgeline::loops {

enum class Role : std::uint8_t { outer, scalar, vector, remainder };

/// What a machine loop does for its source loop. server/model/profile.ts explains the fields, at `MachineLoop`.
struct LoopShape {
  Role role = Role::outer;
  unsigned vectorBits = 0;
  std::uint64_t entries = 0;
  bool areEntriesEstimated = false;
  std::optional<std::uint64_t> elements{};
  double iterations = 0;
  double tailIterations = 0;
};

/// `versions` are the machine loops of one source loop. `executions` has an element for each instruction, and they are
/// all 0 in a timed pass.
std::vector<LoopShape> shapesOf(FunctionLoops& function, std::span<const std::uint32_t> versions,
                                std::span<const std::uint64_t> executions, const EdgeCounts& edges);

}  // namespace ridgeline::loops
