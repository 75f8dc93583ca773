// Reads the program's memory from the sampler's handler, where a fault would end the program.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ridgeline::probe {

/// No page is smaller.
inline constexpr std::uintptr_t smallestPage = 4096;

/// Asks the kernel about a page once in each sample. The address may be any number.
bool isReadable(std::uintptr_t address);

/// Copies all of the bytes, or returns false.
bool readSafely(std::uintptr_t address, void* bytes, std::size_t size);

/// At the start of each sample, since the program may have unmapped anything since the last.
void forgetReadablePages();

}  // namespace ridgeline::probe
