#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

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
      : sets_(sets), ways_(ways), reciprocal_((one << 63) / sets + 1), tags_(std::size_t{slices} * sets * ways) {}

  Outcome access(std::uint32_t slice, std::uint64_t line, bool write) {
    const auto [set, tag] = locate(slice, line);
    const Tag written = write ? dirty : 0;
    // A set is kept in order of use. Searching it and moving the line to the front are one pass.
    Tag displaced = 0;
    for (Tag& way : set) {
      std::swap(displaced, way);
      if ((displaced & ~dirty) == tag) {
        set.front() = displaced | written;
        return {.missed = false, .dirtied = (written & ~displaced) != 0};
      }
    }
    set.front() = tag | written;
    return {.missed = true, .dirtied = write};
  }

  void invalidate(std::uint32_t slice, std::uint64_t line) {
    const auto [set, tag] = locate(slice, line);
    const auto way = std::ranges::find_if(set, [wanted = tag](Tag held) { return (held & ~dirty) == wanted; });
    if (way == set.end()) return;
    *std::shift_left(way, set.end(), 1) = 0;
  }

  [[nodiscard]] std::size_t lineCount() const { return tags_.size(); }

  /// Taken for a batch of accesses.
  SpinLock& lock() { return lock_; }

 private:
  /// The line's number divided by the number of sets, cut to 30 bits, and two flags.
  using Tag = std::uint32_t;
  static constexpr Tag dirty = 1;
  static constexpr Tag valid = 2;
  static constexpr std::uint64_t one = 1;

  struct Place {
    std::span<Tag> set;
    Tag tag;
  };

  Place locate(std::uint32_t slice, std::uint64_t line) {
    // Division by multiplication: exact while line * sets < 2^63, and a line number has at most 42 bits.
    const auto quotient = static_cast<std::uint64_t>((static_cast<__uint128_t>(line) * reciprocal_) >> 63);
    const std::uint64_t set = std::uint64_t{slice} * sets_ + (line - quotient * sets_);
    return {{&tags_[set * ways_], ways_}, static_cast<Tag>(quotient << 2) | valid};
  }

  std::uint32_t sets_;
  std::uint32_t ways_;
  std::uint64_t reciprocal_;
  std::vector<Tag> tags_;
  SpinLock lock_;
};

}  // namespace ridgeline::counting
