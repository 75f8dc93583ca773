#pragma once

#include <cstdint>

#include "probe/python/interpreter.hpp"
#include "probe/python/memory.hpp"

namespace ridgeline::probe::python {

/// The source line of the instruction that lies `offset` bytes into a code object, or 0 if the object is damaged. An
/// instruction that has no line, such as the jump at the end of some loops, gets that of the one before it.
///
/// `PyCode_Addr2Line` would do the same, but it trusts its pointers.
std::int32_t lineAt(Memory& memory, const Layout& layout, Address code, std::int64_t offset);

}  // namespace ridgeline::probe::python
