#pragma once

#include "counting/x86/translated_thread.hpp"

namespace ridgeline::counting::x86 {

/// The program is about to make the system call in its context. Either makes the call for it, or lets it run from
/// the copy in translated code.
void handleSystemCall(TranslatedThread& thread, const Exit& exit);

}  // namespace ridgeline::counting::x86
