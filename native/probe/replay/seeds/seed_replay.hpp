// Seed replay: in a later run the program gets the random bytes that it got in the first.
#pragma once

#include <sys/stat.h>

#include <cstddef>
#include <cstdint>
#include <span>

namespace ridgeline::probe {

/// What the bytes decide.
enum class SeedUse : std::uint8_t {
  unknown,
  /// Only where a hash table keeps its entries, so it is no fault if the log lacks them.
  hashTable,
  /// Python seeds a generator. That is no fault either if it goes on to name a temporary file.
  pythonGenerator
};

/// The kernel or a library has filled `bytes` for the code at `caller`. The first run records them, and a later run
/// overwrites them. Where the log has none they stay, and the thread's record says so.
void exchangeSeed(const void* caller, std::span<std::byte> bytes, SeedUse use = SeedUse::unknown);

/// The same for the result of `getrandom`, which it returns.
long exchangeRandomBytes(const void* caller, void* buffer, long result, unsigned flags);

/// The calling thread has opened a file, which shows what its latest seed was for.
void settleSeed(const struct stat& opened);

/// For sources that need not be asked if the log has the answer. Fills `bytes` in a later run, if it can.
bool replaySeed(const void* caller, std::span<std::byte> bytes);

}  // namespace ridgeline::probe
