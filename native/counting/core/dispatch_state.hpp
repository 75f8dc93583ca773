#pragma once

#include <cstdint>

#include "counting/linux/critical_sections.hpp"

namespace ridgeline::counting {

/// What one thread's dispatcher, its signal handler and its translated code tell each other. It lies in the thread's
/// arena, and starts as zeros.
struct DispatchState {
  /// Where the thread goes on when the dispatcher returns, in translated code.
  std::uintptr_t resume;

  /// Set while the engine's own code runs, which no handler of the program's may interrupt.
  bool inEngine;
  /// All signals are blocked, and `signalMask` is to be set on the way back to the program.
  bool signalsHeld;
  std::uint64_t signalMask;
  /// The mask of a call such as `sigsuspend`, which holds if a signal interrupts it, and the translated code behind it.
  std::uint64_t maskWhileWaiting;
  std::uintptr_t afterWaiting;

  RseqRegistration rseq;
};

}  // namespace ridgeline::counting
