#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "backend/loops/instruction_set.hpp"

namespace ridgeline::loops {

/// Instructions that run one after the other. A call does not end a block, unless it never returns.
struct Block {
  /// Indices into `FlowGraph::instructions`.
  std::uint32_t first = 0;
  std::uint32_t end = 0;
  std::vector<std::uint32_t> successors{};
  /// Control may go from here to somewhere outside the function.
  bool leaves = false;
};

/// What the graph of a function needs to know of the rest of its module.
struct Surroundings {
  /// The bytes at an address, or as many of them as there are.
  std::function<std::string(std::uint64_t address, std::uint64_t size)> read;
  /// Whether a call with this `Instruction::target` can return.
  std::function<bool(std::uint64_t target)> returns;
};

/// The control-flow graph of a function. Instructions and blocks are in the order of their addresses.
struct FlowGraph {
  Code code;
  std::vector<Instruction> instructions{};
  std::vector<Block> blocks{};

  /// The index of the instruction that has a byte at the address.
  [[nodiscard]] std::optional<std::uint32_t> instructionAt(std::uint64_t address) const;
  [[nodiscard]] std::uint32_t blockOf(std::uint32_t instruction) const;
  [[nodiscard]] const Instruction& lastOf(std::uint32_t block) const { return instructions[blocks[block].end - 1]; }
};

FlowGraph buildFlowGraph(Code code, const Surroundings& surroundings);

}  // namespace ridgeline::loops
