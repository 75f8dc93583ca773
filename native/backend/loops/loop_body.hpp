#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "backend/loops/function_loops.hpp"

namespace ridgeline::loops {

/// The work of some instructions, in the measures that vectorising and unrolling leave as they are.
struct Work {
  double storedBytes = 0;
  double loadedBytes = 0;
  double flops = 0;

  void add(const Operation& operation, double times);
};

/// What one iteration of an innermost machine loop does.
struct LoopBody {
  /// It is 0 for a scalar loop.
  unsigned vectorBits = 0;
  /// The iterations of the source loop that it stands for. It is unknown for vectors of no clear type.
  std::optional<std::uint64_t> elements;
  Work work;
};

/// `instructions` are those that every iteration runs, and `otherWrites` has the registers that the others write.
LoopBody describeBody(FunctionLoops& function, std::uint32_t loop, std::span<const std::uint32_t> instructions,
                      std::uint16_t otherWrites);

}  // namespace ridgeline::loops
