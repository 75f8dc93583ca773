#pragma once

#include <cstdint>
#include <optional>

#include "probe/python/interpreter.hpp"
#include "probe/python/memory.hpp"

namespace ridgeline::probe::python {

/// One call of a Python function, or of a module's code.
struct Frame {
  Address code = 0;
  /// Of the instruction that runs, in bytes. It is negative before the first one.
  std::int64_t offset = 0;
};

/// Goes through a thread's Python frames, from the innermost outwards.
class Frames {
 public:
  Frames(Memory& memory, const Layout& layout, Address threadState);

  /// Nothing after the outermost frame, and at a frame that makes no sense.
  std::optional<Frame> next();

  /// Whether `next` has given every frame.
  [[nodiscard]] bool isAtEnd() const { return next_ == 0; }

 private:
  [[nodiscard]] bool isEntryFrame() const;
  [[nodiscard]] std::int64_t offsetIn(Address code) const;

  Memory& memory_;
  const Layout& layout_;
  Address next_;
};

}  // namespace ridgeline::probe::python
