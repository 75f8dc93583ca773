#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "counting/code_map.hpp"
#include "counting/x86/instruction.hpp"

namespace ridgeline::counting::x86 {

/// Straight-line code with one entry. Only its last instruction can transfer control.
struct Block {
  static constexpr std::size_t maxInstructions = 512;
  static constexpr std::size_t maxBytes = maxInstructions * longestInstruction;

  CodeRegion region;
  std::vector<Instruction> instructions;

  [[nodiscard]] AddressRange range() const { return {instructions.front().address, instructions.back().end()}; }
};

/// Reads the block at `address`, from memory that is readable up to `end`. It has no instructions if the first cannot
/// be decoded.
Block readBlock(const CodeRegion& region, std::uintptr_t address, std::uintptr_t end);

/// One trace entry that an instruction is to append before it runs; for a gather or scatter, one per lane.
struct TracedAccess {
  std::size_t instruction;
  MemoryOperand operand;
};

/// Chooses what to trace, in order of instruction.
///
/// Accesses close together off the same registers become one. Fixed addresses and fixed places in the stack frame are
/// left out: they are few, and as good as always in L1. String instructions are traced apart.
std::vector<TracedAccess> planAccesses(std::span<const Instruction> instructions);

}  // namespace ridgeline::counting::x86
