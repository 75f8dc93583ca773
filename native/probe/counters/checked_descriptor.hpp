#pragma once

#include <atomic>
#include <cstdint>

#include "base/descriptor.hpp"

namespace ridgeline::probe {

/// A perf descriptor or an energy meter in the program's table. The program may close it and reuse its number at any
/// time, so it is checked against the kernel's id for it before each use.
class KeptEvent {
 public:
  /// A failure, that of `opened` included, leaves its cause in errno.
  bool keep(const Descriptor& opened);
  void close();

  /// -1 if it is ours no longer.
  [[nodiscard]] int descriptor() const;

 private:
  std::atomic<int> descriptor_ = 0;
  std::atomic<std::uint64_t> id_ = 0;
};

}  // namespace ridgeline::probe
