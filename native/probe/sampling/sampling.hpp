// Each thread of the timed pass samples its own call path, in the handler of a timer's signal.
// docs/internals/sampling.md explains the choices.
#pragma once

#include <csignal>

#include "probe/threads/thread.hpp"

namespace ridgeline::probe {

// Each of these is for the calling thread, and does nothing unless the plan asks for samples.

void beginSampling(Thread& thread);
void endSampling();

/// After the thread has created another, which may change the signal that is safe to use.
void reviewSampleSignal();

/// Before the program installs a handler. The first handler that runs as a system call returns decides whether the
/// call is restarted, and ends the mask of `sigsuspend`. So where a program's signals interrupt its calls as a matter
/// of course, no thread may be sampled at the end of a call.
void makeWayForHandler(int number, void (*handler)(int));

/// The kernel sends SIGIO in place of a signal of the finer timer that it has no room to queue. If that may be what
/// this one is, the thread goes on without that timer, and the answer is true.
bool excuseSignal(const siginfo_t& info);

/// In the child of a fork, which has none of the timers.
void abandonSampling();

}  // namespace ridgeline::probe
