#pragma once

#include "counting/x86/decode/block.hpp"
#include "counting/x86/emit/code_cache.hpp"

namespace ridgeline::counting::x86 {

/// Appends the translation of `block` to the cache, just behind `CodeCache::beginBlock`.
///
/// Instructions are copied, so they run as they do natively. What changes is whatever depends on where the code lies:
/// jumps, calls and RIP-relative operands. Counting and tracing go in between.
void translate(const Block& block, Thread& thread, CodeCache& cache, isa::Updates updates);

}  // namespace ridgeline::counting::x86
