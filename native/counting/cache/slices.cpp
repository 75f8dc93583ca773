#include "counting/cache/slices.hpp"

#include <bit>

#include "counting/cache/simd.hpp"

namespace ridgeline::counting {
namespace {

using simd::Words;

constexpr std::size_t groupSize = 32;

/// A bit for each of eight entries. An entry spans two granules at most, so its ends decide.
[[gnu::always_inline]] inline Words sampledAmongEight(const TraceEntry* entries) {
  static_assert(sizeof(TraceEntry) == 16 && offsetof(TraceEntry, tag) == 8);
  const auto evenWords = [](Words a, Words b) { return __builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14); };
  const Words front = evenWords(simd::load(entries), simd::load(entries + 2));
  const Words back = evenWords(simd::load(entries + 4), simd::load(entries + 6));
  const Words first = evenWords(front, back);
  const Words tags = __builtin_shufflevector(front, back, 1, 3, 9, 11, 5, 7, 13, 15);
  const Words last = first + tags % AccessTag::maxBytes;
  // The shuffles have left the even entries in the low half.
  constexpr Words bits{1, 4, 16, 64, 2, 8, 32, 128};
  return ((sliceOf(first) == 0) | (sliceOf(last) == 0)) ? bits : 0;
}

}  // namespace

// Every access of the program passes through here.
RIDGELINE_VECTORISED std::size_t selectSampled(std::span<const TraceEntry> entries, std::span<std::uint16_t> selected) {
  std::size_t count = 0;
  std::size_t first = 0;
  for (; first + groupSize <= entries.size(); first += groupSize) {
    Words bits{};
    for (std::uint32_t offset = 0; offset < groupSize; offset += simd::width) {
      bits |= sampledAmongEight(&entries[first + offset]) << offset;
    }
    // Nearly always two to four are found. Writing four without asking spares the branch predictor.
    for (std::uint32_t found = simd::unite(bits)[0]; found != 0;) {
      for (int repeat = 0; repeat < 4; ++repeat) {
        selected[count] = static_cast<std::uint16_t>(first + static_cast<std::size_t>(std::countr_zero(found)));
        count += found != 0 ? 1 : 0;
        found &= found - 1;
      }
    }
  }
  for (; first < entries.size(); ++first) selected[count++] = static_cast<std::uint16_t>(first);
  return count;
}

}  // namespace ridgeline::counting
