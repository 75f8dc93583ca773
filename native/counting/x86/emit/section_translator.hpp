// The translation of a restartable sequence's critical section.
//
// The kernel knows a section by its addresses, so the translation is one unbroken stretch of code with a descriptor of
// its own. It never leaves for the dispatcher, and so its accesses are not traced. An abort can come at any
// instruction, so the same two registers are borrowed throughout.
#pragma once

#include <optional>

#include "counting/linux/critical_sections.hpp"
#include "counting/x86/decode/block.hpp"
#include "counting/x86/emit/code_cache.hpp"

namespace ridgeline::counting::x86 {

/// All instructions of the section, its branches among them. Nothing if they cannot be translated in one stretch.
std::optional<std::vector<Instruction>> readSection(const CriticalSection& section, const CodeRegion& region);

/// Appends the translation to the cache, just behind `CodeCache::beginBlock`.
void translateSection(const CriticalSection& section, const CodeRegion& region,
                      std::span<const Instruction> instructions, CounterTable& counterTable, CodeCache& cache);

}  // namespace ridgeline::counting::x86
