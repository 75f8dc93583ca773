// The births and deaths of processes and threads.
#pragma once

#include "probe/process.hpp"

namespace ridgeline::probe {

/// Null outside a run. The first call starts the probe: other libraries' constructors run before ours, and some of
/// them create threads.
Process* currentProcess();

/// Starts the probe for an interposed function, unless libc is not ready for that or the start is what called it.
void startEarly();

/// The run's private directory. Valid only within a run.
const char* runDirectory();

/// The calling thread, taken in now if the probe did not see its creation. Null outside a run.
Thread* adoptCaller();

/// A new thread calls this before the program's routine.
void beginThread(Thread& thread);

/// Brings every thread's lifetime up to date and finishes the replay log, because the process is about to end or to be
/// replaced. It takes no lock and does nothing in the child of a vfork, so it is safe wherever `_exit` is.
void recordLifetimes();

}  // namespace ridgeline::probe
