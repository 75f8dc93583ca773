// The program's signal handlers run translated, like all its code.
//
// The kernel knows only the engine's handler. That one rewrites the frame to show the program's own address and
// registers, hides in it what is needed to go on in the middle of a block, and starts the program's handler through the
// dispatcher. `sigreturn` undoes the rewriting. A handler that leaves by `siglongjmp` or an exception needs no more.
//
// A signal that interrupts the engine itself is sent again, and held until the thread is back in the program.
#pragma once

#include "counting/core/translated_thread.hpp"
#include "counting/linux/signal_actions.hpp"

namespace ridgeline::counting {

void startHandlingSignals(Process& process);

SignalActions& signalActions();

/// The engine's handler, which `isa::onSignal` calls. It returns only if no translated handler is to run now.
void deliverSignal(int signal, siginfo_t* info, ucontext_t& frame);

/// Blocks all signals until the thread is back in the program.
void holdSignals(DispatchState& state);

/// `rt_sigreturn`.
[[noreturn]] void returnFromSignal(TranslatedThread& thread);

/// Saves the profile, and lets the signal of `Exit::Kind::fatalSignal` end the process.
[[noreturn]] void dieOfSignal(TranslatedThread& thread);

}  // namespace ridgeline::counting
