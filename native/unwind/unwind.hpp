// Finds the callers of a thread from its registers, its stack and the .eh_frame tables of its code. It runs inside
// signal handlers: it needs no heap, lock or library and about 4 KB of stack, and it ends whatever the memory holds.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "unwind/address_space.hpp"
#include "unwind/registers.hpp"
#include "unwind/rule.hpp"

namespace ridgeline::unwind {

/// The part of a stack that can be read directly: the stack itself, or a copy. AddressSpace::read is asked for the
/// words outside it, of which only a few are searched.
struct Stack {
  /// Where the first byte lies in the thread's process.
  std::uint64_t address = 0;
  std::span<const std::byte> bytes;
};

struct Path {
  std::size_t depth = 0;
  /// Whether the last frame is the one in which the thread started.
  bool isComplete = false;
};

/// Fills `frames`, innermost first, with an address inside the instruction that each frame is at: the program counter
/// for the first frame and for one that a signal interrupted, and the return address less 1 for the others.
///
/// The size of `cache` is a power of two, at least 2. It starts as zeros, serves one call at a time, and must be zeroed
/// again when code was unmapped.
Path walk(const Registers& registers, const Stack& stack, const AddressSpace& space, std::span<CachedRule> cache,
          std::span<std::uint64_t> frames);

}  // namespace ridgeline::unwind
