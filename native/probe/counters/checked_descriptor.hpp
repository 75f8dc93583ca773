#pragma once

#include <atomic>
#include <cstdint>

#include "base/descriptor.hpp"

namespace ridgeline::probe {

/// A perf descriptor or an energy meter that lies among the program's descriptors. The program may close it and reuse
/// its number at any time, so it is checked against the kernel's id for it before each use. It makes only
/// raw system calls, so a signal handler may use it.
class CheckedDescriptor {
 public:
  /// Takes a copy of `opened`. On failure, or if `opened` is not open, errno has the cause.
  bool adopt(const Descriptor& opened);
  void close();

  /// Returns -1 if the program has closed the descriptor.
  [[nodiscard]] int descriptor() const;

 private:
  std::atomic<int> descriptor_ = 0;
  std::atomic<std::uint64_t> id_ = 0;
};

}  // namespace ridgeline::probe
