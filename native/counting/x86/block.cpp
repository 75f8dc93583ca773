#include "counting/x86/block.hpp"

#include <algorithm>
#include <tuple>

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

bool isMasked(const Instruction& instruction) {
  return instruction.lanes && instruction.lanes->masking != Masking::none;
}

bool isFixedPlace(const MemoryOperand& operand) {
  return operand.index == Gpr::none && (operand.base == Gpr::none || operand.base == Gpr::rsp);
}

/// Widens `into` to cover `other` if both then touch the same lines as before.
bool merge(MemoryOperand& into, const MemoryOperand& other) {
  const auto shape = [](const MemoryOperand& o) { return std::tie(o.base, o.index, o.scale, o.segment, o.kind); };
  if (shape(into) != shape(other) || into.narrowAddress || other.narrowAddress) return false;
  const std::int64_t begin = std::min(into.displacement, other.displacement);
  const std::int64_t bytes = std::max(into.displacement + into.bytes, other.displacement + other.bytes) - begin;
  const std::int64_t gap = bytes - into.bytes - other.bytes;
  // Streamed bytes are charged one by one, so there a gap or an overlap would count.
  const bool adjacent = into.kind == AccessKind::stream ? gap == 0 : gap < static_cast<std::int64_t>(lineBytes);
  if (!adjacent || bytes > AccessTag::maxBytes) return false;
  into.displacement = begin;
  into.bytes = static_cast<std::uint16_t>(bytes);
  return true;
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

std::vector<TracedAccess> planAccesses(std::span<const Instruction> instructions) {
  std::vector<TracedAccess> accesses;
  // The accesses whose registers still hold what they held.
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < instructions.size(); ++index) {
    const Instruction& instruction = instructions[index];
    for (MemoryOperand operand : instruction.memory()) {
      if (instruction.repeats() || (isFixedPlace(operand) && !instruction.vectorIndex)) continue;
      operand.bytes = std::min<std::uint16_t>(operand.bytes, AccessTag::maxBytes);
      if (!isMasked(instruction)) {
        if (std::ranges::any_of(open, [&](std::size_t other) { return merge(accesses[other].operand, operand); }))
          continue;
        open.push_back(accesses.size());
      }
      accesses.push_back({index, operand});
    }
    std::erase_if(open, [&](std::size_t access) {
      const MemoryOperand& operand = accesses[access].operand;
      return instruction.writes.has(operand.base) || instruction.writes.has(operand.index);
    });
  }
  return accesses;
}

}  // namespace ridgeline::counting::x86
