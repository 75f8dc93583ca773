// The names in code objects. Both functions are safe in a signal handler, and give an empty text for a damaged object.
#pragma once

#include <span>
#include <string_view>

#include "probe/python/interpreter.hpp"
#include "probe/python/memory.hpp"

namespace ridgeline::probe::python {

/// A `str` object in UTF-8, in `room` and followed by a zero. It is empty, too, if it does not fit.
std::string_view readText(Memory& memory, const Layout& layout, Address object, std::span<char> room);

/// The same for a `co_filename`, which becomes absolute unless it names no file, as `<string>` does.
std::string_view readPath(Memory& memory, const Layout& layout, Address object, std::span<char> room);

}  // namespace ridgeline::probe::python
