#include "counting/x86/emit/strings.hpp"

#include <algorithm>

namespace ridgeline::counting::x86 {

StringOperands describeString(const Instruction& instruction, std::uint32_t site) {
  StringOperands operands;
  operands.site = site;
  for (const MemoryOperand& operand : instruction.memory()) {
    operands.elementBytes = static_cast<std::uint8_t>(operand.bytes);
    (operand.base == Gpr::rsi ? operands.source : operands.destination) = operand.kind;
  }
  return operands;
}

void traceString(const StringOperands& operands, std::uint64_t steps, Context& context, Thread& thread) {
  constexpr std::uint64_t directionFlag = 1U << 10;
  constexpr std::uint64_t piece = AccessTag::maxBytes;
  const std::uint64_t bytes = steps * operands.elementBytes;
  const auto tracePiece = [&](Gpr pointer, std::optional<AccessKind> kind, std::uint64_t offset) {
    if (!kind) return;
    const bool downwards = (context.flags & directionFlag) != 0;
    const std::uint64_t lowest = downwards ? context[pointer] + operands.elementBytes : context[pointer] - bytes;
    const auto length = static_cast<std::uint32_t>(std::min(piece, bytes - offset));
    // The CPU's fast-string mode writes whole lines without fetching them.
    if (kind == AccessKind::store && !downwards && bytes >= piece) kind = AccessKind::overwrite;
    thread.trace({lowest + offset, AccessTag(operands.site, *kind, length), 0});
  };
  for (std::uint64_t offset = 0; offset < bytes; offset += piece) {
    tracePiece(Gpr::rsi, operands.source, offset);
    tracePiece(Gpr::rdi, operands.destination, offset);
  }
}

}  // namespace ridgeline::counting::x86
