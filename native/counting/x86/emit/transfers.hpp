#pragma once

#include "counting/x86/emit/code_cache.hpp"
#include "counting/x86/emit/scratch.hpp"

namespace ridgeline::counting::x86 {

/// Emits the end of a block: what its `last` instruction does to the flow of control. No register is borrowed.
///
/// Calls push the program's own return address, so that exceptions, backtraces and `longjmp` see the stack they expect.
void emitTransfer(const Instruction& last, CodeCache& cache, Scratch& scratch);

}  // namespace ridgeline::counting::x86
