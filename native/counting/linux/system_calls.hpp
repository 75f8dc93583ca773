#pragma once

#include "counting/core/translated_thread.hpp"

namespace ridgeline::counting {

/// The program is about to make the system call in its saved registers. Either makes the call for it, or lets it run
/// from the copy in translated code.
void handleSystemCall(TranslatedThread& thread, const Exit& exit);

}  // namespace ridgeline::counting
