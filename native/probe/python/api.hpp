// The part of CPython's C API that the probe calls. Each is null unless the program is Python, or was linked with it.
#pragma once

#include "probe/python/memory.hpp"

#define RIDGELINE_PYTHON_API extern "C" [[gnu::weak, gnu::visibility("default")]]

namespace ridgeline::probe::python {

/// The values of `PyTrace_CALL` and the rest.
enum class Event : int { call = 0, line = 2, leave = 3 };  // NOLINT(performance-enum-size): CPython passes an int.

using TraceFunction = int(Address object, Address frame, Event event, Address argument);
using AuditHook = int(const char* event, Address arguments, void* data);

RIDGELINE_PYTHON_API const std::byte codeType __asm__("PyCode_Type");
RIDGELINE_PYTHON_API void evaluateFrame() __asm__("_PyEval_EvalFrameDefault");
RIDGELINE_PYTHON_API const char* versionText() __asm__("Py_GetVersion");
/// Also 0 as soon as the interpreter begins to shut down.
RIDGELINE_PYTHON_API int isInitialised() __asm__("Py_IsInitialized");
/// It only reads a key of pthreads, whether or not the thread holds the GIL. `faulthandler` calls it in handlers too.
RIDGELINE_PYTHON_API Address ownThreadState() __asm__("PyGILState_GetThisThreadState");
RIDGELINE_PYTHON_API int holdsGil() __asm__("PyGILState_Check");
RIDGELINE_PYTHON_API int addPendingCall(int (*call)(void*), void* argument) __asm__("Py_AddPendingCall");

// The rest need the GIL.
RIDGELINE_PYTHON_API Address interpreterOf(Address threadState) __asm__("PyThreadState_GetInterpreter");
RIDGELINE_PYTHON_API Address newestThreadState(Address interpreter) __asm__("PyInterpreterState_ThreadHead");
RIDGELINE_PYTHON_API int addAuditHook(AuditHook* hook, void* data) __asm__("PySys_AddAuditHook");
RIDGELINE_PYTHON_API void clearError() __asm__("PyErr_Clear");
RIDGELINE_PYTHON_API void keepAlive(Address object) __asm__("Py_IncRef");
RIDGELINE_PYTHON_API int lineOfFrameObject(Address frame) __asm__("PyFrame_GetLineNumber");
RIDGELINE_PYTHON_API void setTrace(TraceFunction* function, Address object) __asm__("PyEval_SetTrace");
/// Up to 3.12.
RIDGELINE_PYTHON_API int setTraceOf(Address threadState, TraceFunction* function,
                                    Address object) __asm__("_PyEval_SetTrace");
/// From 3.12.
RIDGELINE_PYTHON_API void setTraceOfAll(TraceFunction* function, Address object) __asm__("PyEval_SetTraceAllThreads");

}  // namespace ridgeline::probe::python
