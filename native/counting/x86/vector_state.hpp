// The engine's code, and the `memcpy` that it calls, use vector registers, so the program's are put aside meanwhile.
// Nothing but calls may come before `saveVectors` or after `restoreVectors`.
#pragma once

#include "counting/x86/arena.hpp"

namespace ridgeline::counting::x86 {

/// Whether the CPU and the kernel offer what the two functions need.
bool canSaveVectors();

void saveVectors(Context& context);
void restoreVectors(const Context& context);

}  // namespace ridgeline::counting::x86
