// The code that switches between the program and the engine. Vector state is the dispatcher's business.
#pragma once

#include <cstdint>

#include "counting/back_end.hpp"
#include "counting/x86/emit/assembler.hpp"

namespace ridgeline::counting::x86 {

/// Runs on the engine's stack, and sets `DispatchState::resume`.
struct Dispatcher {
  void (*function)(void* argument);
  void* argument;
};

isa::SwitchStubs emitSwitchStubs(Assembler& code, Arena& arena, Dispatcher dispatcher);

}  // namespace ridgeline::counting::x86
