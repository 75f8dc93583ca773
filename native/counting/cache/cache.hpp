#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "counting/cache/simd.hpp"
#include "counting/kernel.hpp"

namespace ridgeline::counting {

/// A set-associative, write-back cache with true LRU replacement, and with any number of sets.
///
/// It reports a write-back when a line turns dirty, not when the line is evicted. The totals are the same, and the
/// write-back is charged to the region and the instruction that caused it.
class Cache {
 public:
  struct Outcome {
    bool missed;
    bool dirtied;
  };

  /// `slices` equal caches in one, each of `sets` x `ways` lines.
  Cache(std::uint32_t slices, std::uint32_t sets, std::uint32_t ways)
      : sets_(sets),
        ways_(ways),
        setWords_((ways + simd::width - 1) / simd::width * simd::width),
        reciprocal_((std::uint64_t{1} << 63) / sets + 1),
        tags_(std::size_t{slices} * sets * setWords_) {}

  /// A set is kept in order of use, so an access moves its line to the front. Which way holds it is as good as random,
  /// so past the first there is no branch to mispredict.
  [[gnu::always_inline]] Outcome access(std::uint32_t slice, std::uint64_t line, bool write) {
    using simd::Words;
    const auto [set, tag] = locate(slice, line);
    const Tag written = write ? dirty : 0;
    if ((set[0] & ~dirty) == tag) {
      const bool dirtied = (written & ~set[0]) != 0;
      if (dirtied) set[0] |= dirty;
      return {.missed = false, .dirtied = dirtied};
    }

    constexpr Words lanes{0, 1, 2, 3, 4, 5, 6, 7};
    Words match{};
    for (std::uint32_t first = 0; first < ways_; first += simd::width) {
      const Words held = simd::load(set + first);
      match |= (held & ~dirty) == tag ? (lanes + first) << 1 | (held & dirty) : 0;
    }
    match = simd::unite(match);
    const bool missed = match[0] == 0;
    const Tag wasDirty = match[0] & dirty;

    const Words vacated = match == 0 ? ways_ - 1 : match >> 1;
    Words previous = Words{} + (tag | written | wasDirty);
    for (std::uint32_t first = 0; first < ways_; first += simd::width) {
      const Words held = simd::load(set + first);
      const Words rotated = __builtin_shufflevector(held, held, 7, 0, 1, 2, 3, 4, 5, 6);
      const Words shifted = __builtin_shufflevector(previous, rotated, 0, 9, 10, 11, 12, 13, 14, 15);
      simd::store(set + first, lanes + first <= vacated ? shifted : held);
      previous = rotated;
    }
    return {.missed = missed, .dirtied = (written & ~wasDirty) != 0};
  }

  void invalidate(std::uint32_t slice, std::uint64_t line) {
    const auto [set, tag] = locate(slice, line);
    Tag* end = set + ways_;
    Tag* way = std::find_if(set, end, [wanted = tag](Tag held) { return (held & ~dirty) == wanted; });
    if (way != end) *std::shift_left(way, end, 1) = 0;
  }

  /// Of one slice.
  [[nodiscard]] std::uint64_t lineCount() const { return std::uint64_t{sets_} * ways_; }

  /// Taken for a batch of accesses.
  SpinLock& lock() { return lock_; }

 private:
  /// The line's number divided by the number of sets, cut to 30 bits, and two flags.
  using Tag = std::uint32_t;
  static constexpr Tag dirty = 1;
  static constexpr Tag valid = 2;

  struct Place {
    Tag* set;
    Tag tag;
  };

  Place locate(std::uint32_t slice, std::uint64_t line) {
    // Division by multiplication: exact while line * sets < 2^63, and a line number has at most 42 bits.
    const auto quotient = static_cast<std::uint64_t>((static_cast<__uint128_t>(line) * reciprocal_) >> 63);
    const std::uint64_t set = std::uint64_t{slice} * sets_ + (line - quotient * sets_);
    return {&tags_[set * setWords_], static_cast<Tag>(quotient << 2) | valid};
  }

  std::uint32_t sets_;
  std::uint32_t ways_;
  /// The ways, padded to whole vectors with words that stay 0.
  std::uint32_t setWords_;
  std::uint64_t reciprocal_;
  std::vector<Tag> tags_;
  SpinLock lock_;
};

}  // namespace ridgeline::counting
