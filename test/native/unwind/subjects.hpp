// Functions with every kind of frame. Each calls the next of a chain, and the last raises SIGILL.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ridgeline::unwind {

struct Chain;
using Subject = void (*)(Chain&);

struct Chain {
  std::span<const Subject> rest;
  /// Each compiled subject adds its return address less 1, so the outermost comes first.
  std::vector<std::uint64_t> callers = {};
};

/// The length of the instruction that raises SIGILL.
inline constexpr int trapBytes = 4;

void plainFrame(Chain& chain);
void variableFrame(Chain& chain);
void realignedFrame(Chain& chain);
void throughLibc(Chain& chain);
void throughSignalHandler(Chain& chain);

extern "C" {
void trapInLeaf(Chain& chain);
void trapWithoutTables(Chain& chain);
/// This moves and aligns the stack pointer without telling its tables, as the kernels of OpenBLAS do.
void trapWithWrongTables(Chain& chain);
}

}  // namespace ridgeline::unwind
