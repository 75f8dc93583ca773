#pragma once

#include <cstdint>

#include "protocol/counting/counts.hpp"

namespace ridgeline::counting {

/// What one execution of an instruction, or of one of its lanes, adds to the counts.
struct Work {
  std::uint16_t loadBytes = 0;
  std::uint16_t storeBytes = 0;
  std::uint8_t loads = 0;
  std::uint8_t stores = 0;
  /// Any further count, such as a kind of FLOP.
  Count kind = Count::instructions;
  std::uint8_t amount = 0;
  bool isInstruction = false;

  [[nodiscard]] bool empty() const { return !isInstruction && loadBytes == 0 && storeBytes == 0 && amount == 0; }

  void addTo(Counts& counts, std::uint64_t times) const {
    counts[Count::instructions] += isInstruction ? times : 0;
    counts[Count::loads] += loads * times;
    counts[Count::stores] += stores * times;
    counts[Count::loadBytes] += loadBytes * times;
    counts[Count::storeBytes] += storeBytes * times;
    counts[kind] += amount * times;
  }
};

/// An instruction, named in a way that outlives the process: a file and an offset into it.
struct CodeLocation {
  std::uint32_t module = 0;
  std::uint32_t offset = 0;
};

}  // namespace ridgeline::counting
