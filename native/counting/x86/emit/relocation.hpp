#pragma once

#include "counting/x86/emit/scratch.hpp"

namespace ridgeline::counting::x86 {

/// Appends an instruction that does not transfer control, and moves the recovery point past it. A RIP-relative operand
/// keeps its target, if need be with a register that is borrowed for `Use::base`.
void copyInstruction(const Instruction& instruction, Assembler& code, Scratch& scratch);

}  // namespace ridgeline::counting::x86
