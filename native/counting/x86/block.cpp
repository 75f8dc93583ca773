#include "counting/x86/block.hpp"

#include <algorithm>

namespace ridgeline::counting::x86 {
namespace {

/// With the longest unrolled loop, two blocks of this many still fit the trace buffer's slack.
constexpr std::size_t maxTraceEntries = 512;

std::size_t traceEntriesOf(const Instruction& instruction) {
  return instruction.vectorIndex && instruction.lanes ? instruction.lanes->count : instruction.operandCount;
}

bool stores(const Instruction& instruction) {
  return std::ranges::any_of(instruction.memory(),
                             [](const auto& operand) { return operand.kind != AccessKind::load; });
}

}  // namespace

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
    const bool mayChangeCode = region.mutableCode && stores(*instruction);
    if (instruction->flow != Flow::next || instruction->traps || instruction->repeats() || mayChangeCode) break;
  }
  return block;
}

}  // namespace ridgeline::counting::x86
