#pragma once

#include <array>

#include "base/descriptor.hpp"

namespace ridgeline {

struct Pipe {
  Descriptor reader;
  Descriptor writer;

  /// Both ends close at an exec. On failure neither is open, and errno says why.
  static Pipe open() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return {};
    return {Descriptor(ends[0]), Descriptor(ends[1])};
  }

  explicit operator bool() const { return static_cast<bool>(reader); }
};

}  // namespace ridgeline
