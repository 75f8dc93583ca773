#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "backend/loops/flow_graph.hpp"
#include "backend/loops/loop_forest.hpp"

namespace ridgeline::loops {

/// How often control took each edge of a graph. The engine counts only instructions, but what enters a block also
/// leaves it, and that settles nearly all edges.
class EdgeCounts {
 public:
  struct Times {
    std::uint64_t value = 0;
    /// Otherwise the value is only an upper bound.
    bool isExact = true;
  };

  /// `executions` has an element for each instruction.
  EdgeCounts(const FlowGraph& graph, std::span<const std::uint64_t> executions);

  /// How often control came into the loop from outside.
  [[nodiscard]] Times entriesOf(const Loop& loop) const;

 private:
  /// The edges into a block, or those out of it.
  struct Side {
    std::vector<std::uint32_t> edges;
    std::size_t unknownEdges = 0;
    std::uint64_t unexplained = 0;
  };

  struct Edge {
    /// Either may lie outside the function.
    std::optional<std::uint32_t> from;
    std::optional<std::uint32_t> to;
    std::optional<std::uint64_t> times{};
  };

  std::vector<Side*> sidesOf(const Edge& edge);
  void addEdge(const Edge& edge);
  void solve();

  std::vector<Edge> edges_;
  /// Both are by block.
  std::vector<Side> into_;
  std::vector<Side> outOf_;
};

}  // namespace ridgeline::loops
