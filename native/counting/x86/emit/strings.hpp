// Tracing for `rep movs`, `rep stos` and their kin.
#pragma once

#include <cstdint>
#include <optional>

#include "counting/x86/arena.hpp"
#include "counting/x86/decode/instruction.hpp"

namespace ridgeline::counting::x86 {

struct StringOperands {
  std::uint32_t site = 0;
  std::uint8_t elementBytes = 0;
  /// What it does at `rsi`, and at `rdi`.
  std::optional<AccessKind> source;
  std::optional<AccessKind> destination;
};

StringOperands describeString(const Instruction& instruction, std::uint32_t site);

/// Traces an instruction that has just made `steps`, from where it left `rsi` and `rdi`.
void traceString(const StringOperands& operands, std::uint64_t steps, Context& context, Thread& thread);

}  // namespace ridgeline::counting::x86
