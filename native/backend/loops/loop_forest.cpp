#include "backend/loops/loop_forest.hpp"

#include <numeric>
#include <utility>

namespace ridgeline::loops {
namespace {

/// The tangle of a state machine would give a further level for nearly each of its blocks.
constexpr unsigned deepestNest = 16;

/// Tarjan's search for strongly connected components, without recursion, since a function may have 100,000 blocks.
class ComponentSearch {
 public:
  explicit ComponentSearch(const FlowGraph& graph) : graph_(graph), nodes_(graph.blocks.size()) {}

  /// The cycles among `blocks` that do not pass through `header`. Each one's header is where the search entered it.
  std::vector<Loop> cyclesAmong(const std::vector<std::uint32_t>& blocks, std::optional<std::uint32_t> header) {
    for (const std::uint32_t block : blocks) nodes_[block].state = State::unseen;
    if (header) {
      nodes_[*header].state = State::done;
      for (const std::uint32_t block : graph_.blocks[*header].successors) searchFrom(block);
    }
    for (const std::uint32_t block : blocks) searchFrom(block);
    return std::exchange(found_, {});
  }

 private:
  enum class State : std::uint8_t { done, unseen, open };

  struct Node {
    State state = State::done;
    /// Its position in `open_`, and the lowest position that it can reach.
    std::size_t position = 0;
    std::size_t lowest = 0;
    std::size_t successorsSeen = 0;
  };

  void searchFrom(std::uint32_t root) {
    if (nodes_[root].state == State::unseen) enter(root);
    while (!path_.empty()) {
      const std::uint32_t block = path_.back();
      Node& node = nodes_[block];
      const std::vector<std::uint32_t>& successors = graph_.blocks[block].successors;
      if (node.successorsSeen == successors.size()) {
        path_.pop_back();
        if (node.lowest == node.position) close(block);
        continue;
      }
      const std::uint32_t next = successors[node.successorsSeen];
      if (nodes_[next].state == State::unseen) {
        enter(next);
        continue;
      }
      if (nodes_[next].state == State::open) node.lowest = std::min(node.lowest, nodes_[next].lowest);
      ++node.successorsSeen;
    }
  }

  void enter(std::uint32_t block) {
    nodes_[block] = {State::open, open_.size(), open_.size(), 0};
    open_.push_back(block);
    path_.push_back(block);
  }

  void close(std::uint32_t root) {
    const std::span members = std::span(open_).subspan(nodes_[root].position);
    for (const std::uint32_t block : members) nodes_[block].state = State::done;
    if (members.size() > 1 || std::ranges::count(graph_.blocks[root].successors, root) > 0) {
      found_.push_back({.header = root, .parent = {}, .blocks = {members.begin(), members.end()}});
      std::ranges::sort(found_.back().blocks);
    }
    open_.resize(nodes_[root].position);
  }

  const FlowGraph& graph_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> open_;
  std::vector<std::uint32_t> path_;
  std::vector<Loop> found_;
};

/// An outer loop may jump straight to the header of its inner loop. Then the branch that ends the inner loop falls
/// through to a block that is still in the cycle, and that block serves as the outer loop's header.
std::uint32_t outermostHeader(const FlowGraph& graph, const Loop& loop) {
  const std::uint64_t address = graph.instructions[graph.blocks[loop.header].first].address;
  for (std::uint32_t block = loop.header; loop.holds(block + 1); ++block) {
    const Instruction& last = graph.lastOf(block);
    if (last.flow == Flow::branch && last.target == address) return block + 1;
  }
  return loop.header;
}

}  // namespace

LoopForest findLoops(const FlowGraph& graph) {
  LoopForest forest{{}, std::vector<std::optional<std::uint32_t>>(graph.blocks.size())};
  std::vector<unsigned> depths;
  ComponentSearch search(graph);
  const auto add = [&](std::vector<Loop> cycles, std::optional<std::uint32_t> parent) {
    std::ranges::sort(cycles, {}, &Loop::header);
    for (Loop& loop : cycles) {
      loop.header = outermostHeader(graph, loop);
      loop.parent = parent;
      if (parent) forest.loops[*parent].isInnermost = false;
      for (const std::uint32_t block : loop.blocks) forest.loopOfBlock[block] = forest.loops.size();
      depths.push_back(parent ? depths[*parent] + 1 : 1);
      forest.loops.push_back(std::move(loop));
    }
  };
  std::vector<std::uint32_t> all(graph.blocks.size());
  std::iota(all.begin(), all.end(), 0);
  add(search.cyclesAmong(all, std::nullopt), std::nullopt);
  for (std::uint32_t index = 0; index < forest.loops.size(); ++index) {
    if (depths[index] < deepestNest)
      add(search.cyclesAmong(forest.loops[index].blocks, forest.loops[index].header), index);
  }
  return forest;
}

LoopForest mergeOutwards(LoopForest forest, const std::vector<bool>& isMerged) {
  std::vector<Loop> kept;
  std::vector<std::uint32_t> newIndices;
  for (std::size_t index = 0; index < forest.loops.size(); ++index) {
    Loop& loop = forest.loops[index];
    if (loop.parent) loop.parent = newIndices[*loop.parent];
    newIndices.push_back(isMerged[index] ? *loop.parent : static_cast<std::uint32_t>(kept.size()));
    if (isMerged[index]) {
      kept[*loop.parent].otherHeaders.push_back(loop.header);
    } else {
      kept.push_back(std::move(loop));
    }
  }
  for (std::optional<std::uint32_t>& loop : forest.loopOfBlock) {
    if (loop) loop = newIndices[*loop];
  }
  return {std::move(kept), std::move(forest.loopOfBlock)};
}

}  // namespace ridgeline::loops
