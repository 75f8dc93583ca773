// Where each version of CPython keeps what the probe reads. All figures are offsets in bytes, for 64-bit builds with a
// GIL, and follow from the version's headers: `cpython/pystate.h`, `cpython/code.h` and `internal/pycore_frame.h`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace ridgeline::probe::python {

using Offset = std::uint16_t;

enum class LineFormat : std::uint8_t { lnotab, linetable, locations };

struct Layout {
  /// How `Py_GetVersion` begins.
  std::string_view version;
  struct {
    Offset frame;
    /// In 3.11 and 3.12, `frame` leads to a `_PyCFrame`, which has the frame here.
    std::optional<Offset> frameInCFrame;
    Offset traceFunction;
  } thread;
  struct {
    Offset previous;
    Offset code;
    /// From 3.11 a pointer into the code object. Before that an int, in bytes in 3.9 and in instructions in 3.10.
    Offset instruction;
    /// From 3.12, this byte tells the frames that only stand for an entry into the interpreter.
    std::optional<Offset> owner;
  } frame;
  struct {
    /// The type's `tp_basicsize`. From 3.11, the instructions begin there.
    Offset size;
    Offset file;
    Offset name;
    Offset firstLine;
    Offset lines;
    LineFormat lineFormat;
  } code;
  /// Where the characters of a compact string begin.
  struct {
    Offset ascii;
    Offset other;
  } string;
};

// These are the same in all versions.
inline constexpr Offset typeOfObject = 8;
inline constexpr Offset lengthOfObject = 16;
inline constexpr Offset contentsOfBytes = 32;
inline constexpr Offset stateOfString = 32;

/// Null unless the program is a release of CPython whose structures are known. Safe in a signal handler.
const Layout* knownLayout();

}  // namespace ridgeline::probe::python
