#include "backend/loops/edge_counts.hpp"

#include <algorithm>

namespace ridgeline::loops {

EdgeCounts::EdgeCounts(const FlowGraph& graph, std::span<const std::uint64_t> executions)
    : into_(graph.blocks.size()), outOf_(graph.blocks.size()) {
  for (std::uint32_t index = 0; index < graph.blocks.size(); ++index) {
    const Block& block = graph.blocks[index];
    into_[index].unexplained = executions[block.first];
    outOf_[index].unexplained = executions[block.end - 1];
    for (const std::uint32_t successor : block.successors) addEdge({index, successor});
    if (block.leaves) addEdge({index, std::nullopt});
    if (index == 0) addEdge({std::nullopt, index});
  }
  solve();
}

std::vector<EdgeCounts::Side*> EdgeCounts::sidesOf(const Edge& edge) {
  std::vector<Side*> sides;
  if (edge.from) sides.push_back(&outOf_[*edge.from]);
  if (edge.to) sides.push_back(&into_[*edge.to]);
  return sides;
}

void EdgeCounts::addEdge(const Edge& edge) {
  for (Side* side : sidesOf(edge)) {
    side->edges.push_back(static_cast<std::uint32_t>(edges_.size()));
    ++side->unknownEdges;
  }
  edges_.push_back(edge);
}

void EdgeCounts::solve() {
  std::vector<Side*> pending;
  for (std::size_t block = 0; block < into_.size(); ++block)
    pending.insert(pending.end(), {&into_[block], &outOf_[block]});
  while (!pending.empty()) {
    const Side& side = *pending.back();
    pending.pop_back();
    if (side.unknownEdges == 0 || (side.unknownEdges > 1 && side.unexplained > 0)) continue;
    for (const std::uint32_t index : side.edges) {
      Edge& edge = edges_[index];
      if (edge.times) continue;
      edge.times = side.unexplained;
      for (Side* each : sidesOf(edge)) {
        each->unexplained -= std::min(each->unexplained, *edge.times);
        --each->unknownEdges;
        pending.push_back(each);
      }
    }
  }
}

EdgeCounts::Times EdgeCounts::entriesOf(const Loop& loop) const {
  Times entries;
  for (const std::uint32_t block : loop.blocks) {
    for (const std::uint32_t index : into_[block].edges) {
      const Edge& edge = edges_[index];
      if (edge.from && loop.holds(*edge.from)) continue;
      const std::uint64_t most =
          std::min(into_[block].unexplained, edge.from ? outOf_[*edge.from].unexplained : UINT64_MAX);
      entries.value += edge.times.value_or(most);
      entries.isExact = entries.isExact && edge.times;
    }
  }
  return entries;
}

}  // namespace ridgeline::loops
