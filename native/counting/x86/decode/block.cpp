#include "counting/x86/decode/block.hpp"

namespace ridgeline::counting::x86 {
namespace {

/// With the longest unrolled loop, two blocks of this many still fit the trace buffer's slack.
constexpr std::size_t maxTraceEntries = 512;

std::size_t traceEntriesOf(const Instruction& instruction) {
  return instruction.vectorIndex && instruction.lanes ? instruction.lanes->count : instruction.operandCount;
}

bool isSamePlace(const MemoryOperand& a, const MemoryOperand& b) {
  return a.base == b.base && a.index == b.index && a.segment == b.segment && a.displacement == b.displacement;
}

}  // namespace

bool Block::completesUpdate(std::size_t index) const {
  if (!instructions[index].stores()) return false;
  const MemoryOperand& variable = instructions[index].operands[0];
  if (variable.index != Gpr::none || variable.base == Gpr::rsp || variable.segment != Segment::flat) return false;
  while (index-- > 0) {
    const Instruction& earlier = instructions[index];
    if (earlier.operandCount > 0 && isSamePlace(earlier.operands[0], variable)) return !earlier.stores();
  }
  return false;
}

Block readBlock(const CodeRegion& region, std::uintptr_t address, std::uintptr_t end) {
  Block block{.region = region, .instructions = {}};
  std::size_t traceEntries = 0;
  while (region.range.contains(address) && block.instructions.size() < Block::maxInstructions &&
         traceEntries < maxTraceEntries) {
    const auto instruction = decode({toPointer<const std::uint8_t>(address), end - address}, address);
    if (!instruction) break;
    block.instructions.push_back(*instruction);
    address = instruction->end();
    traceEntries += traceEntriesOf(*instruction);
    // In mutable code, any store may have changed the next instruction.
    const bool mayChangeCode = region.mutableCode && instruction->stores();
    if (instruction->flow != Flow::next || instruction->traps || instruction->repeats() || mayChangeCode) break;
  }
  return block;
}

}  // namespace ridgeline::counting::x86
