#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <vector>

#include "counting/cache/simd.hpp"
#include "counting/linux/kernel.hpp"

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

  class Batch;

  /// `slices` equal caches in one, each of `sets` x `ways` lines.
  Cache(std::uint32_t slices, std::uint32_t sets, std::uint32_t ways)
      : shape_{sets, ways, (ways + simd::width - 1) / simd::width * simd::width, (std::uint64_t{1} << 63) / sets + 1},
        tags_(std::size_t{slices} * sets * shape_.setWords) {}

  /// Of one slice.
  [[nodiscard]] std::uint64_t lineCount() const { return std::uint64_t{shape_.sets} * shape_.ways; }

  /// In the child of a fork, ends the batch of a thread that did not come along.
  void afterFork() { lock_.unlock(); }

 private:
  /// The line's number divided by the number of sets, cut to 30 bits, and two flags.
  using Tag = std::uint32_t;
  static constexpr Tag dirty = 1;
  static constexpr Tag valid = 2;

  struct Shape {
    std::uint32_t sets;
    std::uint32_t ways;
    /// The ways, padded to whole vectors with words that stay 0.
    std::uint32_t setWords;
    std::uint64_t setsReciprocal;
  };

  Shape shape_;
  std::vector<Tag> tags_;
  SpinLock lock_;
};

/// Sole use of a cache, for a run of accesses. It has a copy of the shape, which can thus stay in registers.
class Cache::Batch {
 public:
  explicit Batch(Cache& cache) : guard_(cache.lock_), shape_(cache.shape_), tags_(cache.tags_.data()) {}

  /// A set is kept in order of use, so an access moves its line to the front.
  [[gnu::always_inline]] Outcome access(std::uint32_t slice, std::uint64_t line, bool write) const {
    const auto [set, tag] = locate(slice, line);
    const Tag written = write ? dirty : 0;
    if ((set[0] & ~dirty) == tag) {
      const bool dirtied = (written & ~set[0]) != 0;
      if (dirtied) set[0] |= dirty;
      return {.missed = false, .dirtied = dirtied};
    }
    // With a constant, the compiler unrolls the loops.
    switch (shape_.setWords) {
      case simd::width: return moveToFront(set, simd::width, tag, written);
      case 2 * simd::width: return moveToFront(set, 2 * simd::width, tag, written);
      case 3 * simd::width: return moveToFront(set, 3 * simd::width, tag, written);
      default: return moveToFront(set, shape_.setWords, tag, written);
    }
  }

  [[gnu::always_inline]] void invalidate(std::uint32_t slice, std::uint64_t line) const {
    const auto [set, tag] = locate(slice, line);
    Tag* end = set + shape_.ways;
    Tag* way = std::find_if(set, end, [wanted = tag](Tag held) { return (held & ~dirty) == wanted; });
    if (way != end) *std::shift_left(way, end, 1) = 0;
  }

 private:
  struct Place {
    Tag* set;
    Tag tag;
  };

  [[gnu::always_inline, nodiscard]] Place locate(std::uint32_t slice, std::uint64_t line) const {
    // Division by multiplication: exact while line * sets < 2^63, and a line number has at most 42 bits.
    const auto quotient =
        static_cast<std::uint64_t>((static_cast<__uint128_t>(line << 1) * shape_.setsReciprocal) >> 64);
    const std::uint64_t set = line + (slice - quotient) * shape_.sets;
    return {tags_ + set * shape_.setWords, static_cast<Tag>(quotient << 2) | valid};
  }

  /// Which way holds the line is as good as random, so there is no branch here to mispredict.
  [[gnu::always_inline]] Outcome moveToFront(Tag* set, std::uint32_t words, Tag tag, Tag written) const {
    using simd::Words;
    constexpr Words lanes{0, 1, 2, 3, 4, 5, 6, 7};
    Words match{};
    for (std::uint32_t first = 0; first < words; first += simd::width) {
      const Words held = simd::load(set + first);
      match |= (held & ~dirty) == tag ? (lanes + first) << 1 | (held & dirty) : 0;
    }
    match = simd::unite(match);

    const Words vacated = match == 0 ? shape_.ways - 1 : match >> 1;
    Words previous = (match & dirty) | tag | written;
    for (std::uint32_t first = 0; first < words; first += simd::width) {
      const Words held = simd::load(set + first);
      const Words rotated = __builtin_shufflevector(held, held, 7, 0, 1, 2, 3, 4, 5, 6);
      const Words shifted = __builtin_shufflevector(previous, rotated, 0, 9, 10, 11, 12, 13, 14, 15);
      simd::store(set + first, lanes + first <= vacated ? shifted : held);
      previous = rotated;
    }
    return {.missed = match[0] == 0, .dirtied = (written & ~match[0]) != 0};
  }

  std::scoped_lock<SpinLock> guard_;
  Shape shape_;
  Tag* tags_;
};

}  // namespace ridgeline::counting
