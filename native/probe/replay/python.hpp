#pragma once

namespace ridgeline::probe {

/// Null unless the program is Python, or was linked with it.
extern "C" [[gnu::weak, gnu::visibility("default")]] int pythonFunction() __asm__("Py_IsInitialized");

inline bool isPython() { return pythonFunction != nullptr; }

}  // namespace ridgeline::probe
