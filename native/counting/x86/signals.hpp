// The program's signal handlers run translated, like all its code.
//
// The kernel knows only the engine's handler. That one rewrites the frame to show the program's own address and
// registers, hides in it what is needed to go on in the middle of a block, and starts the program's handler through the
// dispatcher. `sigreturn` undoes the rewriting. A handler that leaves by `siglongjmp` or an exception needs no more.
//
// A signal that interrupts the engine itself is sent again, and held until the thread is back in the program.
#pragma once

#include "counting/x86/signal_actions.hpp"
#include "counting/x86/translated_thread.hpp"

namespace ridgeline::counting::x86 {

void startHandlingSignals(Process& process);

SignalActions& signalActions();

/// Blocks all signals until the thread is back in the program.
void holdSignals(Context& context);

/// `rt_sigreturn`.
[[noreturn]] void returnFromSignal(TranslatedThread& thread);

/// Saves the profile, and lets the signal in `rdi` end the process.
[[noreturn]] void dieOfSignal(TranslatedThread& thread);

}  // namespace ridgeline::counting::x86
