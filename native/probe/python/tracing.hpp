// In the counting pass, a trace function tells the probe which of the user's lines each Python thread is in. Nothing
// happens unless the server has named lines. The script does not see the function: `sys.gettrace()` stays `None`.
#pragma once

namespace ridgeline::probe::python {

/// For each file that the program opens. The first one after the interpreter's start is the cue to trace its main
/// thread.
void traceOnceStarted();

/// For each thread that the program is about to create.
void traceNewThread();

}  // namespace ridgeline::probe::python
