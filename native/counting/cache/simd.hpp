// The cache model's inner loops, in the compiler's portable vectors.
#pragma once

#include <cstdint>
#include <cstring>

/// Builds a function once for the baseline, and once for the wider vectors that the back end's build names, if it names
/// any. The loader picks.
#ifdef RIDGELINE_VECTOR_TARGET
#define RIDGELINE_VECTORISED [[gnu::target_clones(RIDGELINE_VECTOR_TARGET, "default")]]
#else
#define RIDGELINE_VECTORISED
#endif

namespace ridgeline::counting::simd {

inline constexpr std::uint32_t width = 8;
using Words = std::uint32_t __attribute__((vector_size(width * sizeof(std::uint32_t))));

// These are always inlined, so that they take their caller's instruction set.

[[gnu::always_inline]] inline Words load(const void* from) {
  Words words;
  std::memcpy(&words, from, sizeof words);
  return words;
}

[[gnu::always_inline]] inline void store(void* to, Words words) { std::memcpy(to, &words, sizeof words); }

/// Every lane gets the OR of all lanes.
[[gnu::always_inline]] inline Words unite(Words words) {
  words |= __builtin_shufflevector(words, words, 4, 5, 6, 7, 0, 1, 2, 3);
  words |= __builtin_shufflevector(words, words, 2, 3, 0, 1, 6, 7, 4, 5);
  return words | __builtin_shufflevector(words, words, 1, 0, 3, 2, 5, 4, 7, 6);
}

}  // namespace ridgeline::counting::simd
