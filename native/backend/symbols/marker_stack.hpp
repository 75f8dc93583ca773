// The source lines of a marker's call, from the return addresses that the probe found on the stack.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "backend/symbols/symboliser.hpp"

namespace ridgeline::symbols {

struct ReturnAddress {
  std::string module;
  /// As the file has it, before relocation.
  std::uint64_t address = 0;
};

/// Whether the marker was the last call of an OpenMP block, which the compiler made a jump.
bool returnsIntoOpenMp(std::span<const ReturnAddress> frames);

struct Marker {
  std::string_view region;
  bool isStart = true;
};

/// The marker's line, then those of its callers, for as long as the debug information tells. `frames` begin innermost.
/// There is no stack if the line is unknown, and several if a region's name is all that identifies the marker.
std::vector<std::vector<Site>> markerStacks(Symboliser& symboliser, std::span<const ReturnAddress> frames,
                                            Marker marker);

}  // namespace ridgeline::symbols
