#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "backend/loops/flow_graph.hpp"

namespace ridgeline::loops {

struct Loop {
  /// The block in which each iteration begins.
  std::uint32_t header = 0;
  std::optional<std::uint32_t> parent;
  /// In ascending order, with those of the loops inside it.
  std::vector<std::uint32_t> blocks;
  bool isInnermost = true;
  /// Iterations also begin in these, the headers of the loops that were merged into it.
  std::vector<std::uint32_t> otherHeaders{};

  [[nodiscard]] bool holds(std::uint32_t block) const { return std::ranges::binary_search(blocks, block); }
};

/// The loops of a function. A loop comes after the one around it.
struct LoopForest {
  std::vector<Loop> loops;
  /// The innermost loop of each block.
  std::vector<std::optional<std::uint32_t>> loopOfBlock;
};

/// A loop is a set of blocks that can all reach each other. The loops inside it are the sets that still can without its
/// header. That gives the natural loops, and it also holds for a loop that is entered in several places.
LoopForest findLoops(const FlowGraph& graph);

/// Merges each loop that is flagged into the one around it. None of them may be innermost or outermost.
LoopForest mergeOutwards(LoopForest forest, const std::vector<bool>& isMerged);

}  // namespace ridgeline::loops
