#pragma once

#include <cstdint>
#include <vector>

#include "counting/back_end.hpp"
#include "counting/x86/decode/instruction.hpp"

namespace ridgeline::counting::x86 {

/// Straight-line code with one entry. Only its last instruction can transfer control.
struct Block {
  static constexpr std::size_t maxInstructions = isa::maxBlockInstructions;

  CodeRegion region;
  std::vector<Instruction> instructions;

  [[nodiscard]] AddressRange range() const { return {instructions.front().address, instructions.back().end()}; }

  /// Whether it branches to its own start, and can go on doing so without a check of its bytes.
  [[nodiscard]] bool isLoop() const {
    const Instruction& last = instructions.back();
    return last.flow == Flow::branch && last.target == range().begin && !region.mutableCode;
  }

  /// Whether that instruction stores to a variable that an earlier one loaded, as in `counter = counter + 1`. Array
  /// elements and the stack are left out, since threads seldom share them.
  [[nodiscard]] bool completesUpdate(std::size_t index) const;
};

/// Reads the block at `address`, from memory that is readable up to `end`. It has no instructions if the first cannot
/// be decoded.
Block readBlock(const CodeRegion& region, std::uintptr_t address, std::uintptr_t end);

}  // namespace ridgeline::counting::x86
