// The code that switches between the program and the engine. Vector state is the dispatcher's business.
#pragma once

#include <cstdint>

#include "counting/x86/emit/assembler.hpp"

namespace ridgeline::counting::x86 {

/// Runs on the engine's stack, and sets `Context::resume`.
struct Dispatcher {
  void (*function)(void* argument);
  void* argument;
};

/// In the order in which they lie.
struct SwitchStubs {
  /// Saves the registers and flags to the context.
  const std::uint8_t* enter;
  /// Calls the dispatcher, with the context as it is.
  const std::uint8_t* dispatch;
  /// Restores the context. It only reads, so it can start over at any point, as it does when a signal arrives.
  const std::uint8_t* leave;
  /// Where held signals arrive: just after their mask is set, on the program's stack.
  const std::uint8_t* unblocked;
  const std::uint8_t* end;
};

SwitchStubs emitSwitchStubs(Assembler& code, Arena& arena, Dispatcher dispatcher);

}  // namespace ridgeline::counting::x86
