#include "backend/loops/flow_graph.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/bytes.hpp"

namespace ridgeline::loops {
namespace {

constexpr std::uint64_t mostTableEntries = 4096;

bool goesOn(Flow flow) { return flow == Flow::next || flow == Flow::padding || flow == Flow::call; }

class Builder {
 public:
  Builder(FlowGraph& graph, const Surroundings& surroundings)
      : graph_(graph),
        instructions_(graph.instructions),
        surroundings_(surroundings),
        isTarget_(instructions_.size()) {}

  void build() {
    followJumps();
    followTables();
    findDeadEnds();
    cutIntoBlocks();
    for (std::uint32_t block = 0; block < graph_.blocks.size(); ++block) connect(block);
    adoptOrphans();
  }

 private:
  /// Whether an instruction of this function begins at `address`.
  bool addTarget(std::uint32_t from, std::uint64_t address) {
    const std::optional<std::uint32_t> target = graph_.instructionAt(address);
    if (!target || instructions_[*target].address != address) return false;
    targets_[from].insert(*target);
    isTarget_[*target] = true;
    return true;
  }

  void followJumps() {
    for (std::uint32_t index = 0; index < instructions_.size(); ++index) {
      const Instruction& instruction = instructions_[index];
      if (instruction.flow == Flow::branch || instruction.flow == Flow::jump) addTarget(index, instruction.target);
    }
  }

  void followTables() {
    std::map<std::uint32_t, JumpTable> tables;
    std::set<std::uint64_t> starts;
    for (std::uint32_t index = 0; index < instructions_.size(); ++index) {
      if (instructions_[index].flow != Flow::computedJump) continue;
      if (const auto table = jumpTableOf(graph_.code, std::span(instructions_).first(index + 1))) {
        tables.emplace(index, *table);
        starts.insert(table->address);
      }
    }
    for (const auto& [jump, table] : tables) {
      const auto next = starts.upper_bound(table.address);
      followTable(jump, table, next == starts.end() ? UINT64_MAX : *next - table.address);
    }
  }

  /// A table of unknown length ends at the next one, or at the first entry that leads nowhere in this function.
  void followTable(std::uint32_t jump, const JumpTable& table, std::uint64_t mostBytes) {
    const std::uint64_t entries = std::min(table.entries.value_or(mostTableEntries), mostTableEntries);
    const std::string content =
        surroundings_.read(table.address, std::min(mostBytes, entries * (table.isRelative ? 4 : 8)));
    std::string_view bytes = content;
    std::int32_t distance = 0;
    std::uint64_t address = 0;
    while (table.isRelative ? take(bytes, distance) : take(bytes, address)) {
      if (table.isRelative) address = table.address + static_cast<std::uint64_t>(std::int64_t{distance});
      if (!addTarget(jump, address) && !table.entries) break;
    }
  }

  /// Behind a call of `abort` lies unrelated code, and an edge to it could close a loop that is none. Such code is the
  /// target of some jump, so the other callees need no look.
  void findDeadEnds() {
    for (std::size_t index = 0; index < instructions_.size(); ++index) {
      if (instructions_[index].flow != Flow::call || instructions_[index].target == 0) continue;
      std::size_t next = index + 1;
      while (next < instructions_.size() && !isTarget_[next] && instructions_[next].flow == Flow::padding) ++next;
      if (next < instructions_.size() && isTarget_[next] && !surroundings_.returns(instructions_[index].target)) {
        deadEnds_.insert(index);
      }
    }
  }

  [[nodiscard]] bool continues(std::size_t index) const {
    const Flow flow = instructions_[index].flow;
    return goesOn(flow) && (flow != Flow::call || !deadEnds_.contains(index));
  }

  /// Padding that nothing leads to becomes a block of its own.
  void cutIntoBlocks() {
    bool inPadding = false;
    for (std::uint32_t index = 0; index < instructions_.size(); ++index) {
      const bool isPadding = instructions_[index].flow == Flow::padding;
      if (index == 0 || isTarget_[index] || !continues(index - 1) || (inPadding && !isPadding)) {
        inPadding = isPadding && index > 0 && !isTarget_[index] && !continues(index - 1) &&
                    instructions_[index - 1].flow != Flow::branch;
        graph_.blocks.push_back({.first = index});
        isFiller_.push_back(inPadding);
      }
      graph_.blocks.back().end = index + 1;
    }
  }

  void connect(std::uint32_t index) {
    if (isFiller_[index]) return;
    Block& block = graph_.blocks[index];
    const std::uint32_t last = block.end - 1;
    const Flow flow = instructions_[last].flow;
    const auto targets = targets_.find(last);
    if (targets != targets_.end()) {
      for (const std::uint32_t target : targets->second) block.successors.push_back(graph_.blockOf(target));
    }
    block.leaves = targets == targets_.end() && !continues(last);
    if (!continues(last) && flow != Flow::branch) return;
    if (index + 1 == graph_.blocks.size()) {
      block.leaves = true;
    } else if (std::ranges::find(block.successors, index + 1) == block.successors.end()) {
      block.successors.push_back(index + 1);
    }
  }

  /// The cases of a `switch` whose table was not found are the blocks behind its jump that nothing else leads to.
  void adoptOrphans() {
    std::vector<bool> isReached(graph_.blocks.size());
    for (const Block& block : graph_.blocks) {
      for (const std::uint32_t successor : block.successors) isReached[successor] = true;
    }
    Block* dispatcher = nullptr;
    for (std::uint32_t index = 0; index < graph_.blocks.size(); ++index) {
      if (dispatcher != nullptr && !isReached[index] && !isFiller_[index]) dispatcher->successors.push_back(index);
      Block& block = graph_.blocks[index];
      if (graph_.lastOf(index).flow == Flow::computedJump && block.leaves) dispatcher = &block;
    }
  }

  FlowGraph& graph_;
  const std::vector<Instruction>& instructions_;
  const Surroundings& surroundings_;
  /// By instruction.
  std::vector<bool> isTarget_;
  std::map<std::uint32_t, std::set<std::uint32_t>> targets_;
  std::set<std::size_t> deadEnds_;
  /// By block.
  std::vector<bool> isFiller_;
};

}  // namespace

std::optional<std::uint32_t> FlowGraph::instructionAt(std::uint64_t address) const {
  if (address - code.address >= code.bytes.size()) return std::nullopt;
  const auto after = std::ranges::upper_bound(instructions, address, {}, &Instruction::address);
  return static_cast<std::uint32_t>(after - instructions.begin() - 1);
}

std::uint32_t FlowGraph::blockOf(std::uint32_t instruction) const {
  return static_cast<std::uint32_t>(std::ranges::upper_bound(blocks, instruction, {}, &Block::first) - blocks.begin() -
                                    1);
}

FlowGraph buildFlowGraph(Code code, const Surroundings& surroundings) {
  FlowGraph graph{std::move(code)};
  for (std::uint64_t offset = 0; offset < graph.code.bytes.size(); offset += graph.instructions.back().length) {
    graph.instructions.push_back(decode(graph.code, graph.code.address + offset));
  }
  Builder(graph, surroundings).build();
  return graph;
}

}  // namespace ridgeline::loops
