// The signal that the sampler's timers send. It is one of the two that glibc keeps for itself, below SIGRTMIN. glibc
// lets no program handle, block or wait for those, so the program's handlers and masks stay as it sets them, and a
// thread that blocks all signals is still sampled.
#pragma once

#include <ucontext.h>

#include <csignal>

namespace ridgeline::probe {

/// Runs with all signals blocked, on whichever alternate stack the thread has.
using SampleHandler = void (*)(const siginfo_t&, const ucontext_t&);

/// Installs the handler for the signal that is safe now, and returns its number. The answer may change when the
/// process creates its first thread, because glibc then begins to use these signals.
int takeSampleSignal(SampleHandler handler);

/// Keeps samples out of a handler of the program's that runs on an alternate stack. That stack may have no room for
/// a second signal.
void shieldFromSamples(struct sigaction& action);

/// Undoes `shieldFromSamples`, for the program to read the action.
void hideShield(struct sigaction& action);

}  // namespace ridgeline::probe
