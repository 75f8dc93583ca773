#include "counting/cache/slices.hpp"

#include <algorithm>
#include <bit>

namespace ridgeline::counting {
namespace {

constexpr std::size_t groupSize = 32;

/// An entry spans two granules at most, so its ends decide.
[[gnu::always_inline]] inline std::uint32_t sampledAmong(const TraceEntry* entries, std::size_t count) {
  std::uint32_t found = 0;
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto first = static_cast<std::uint32_t>(entries[i].address);
    const std::uint32_t last = first + entries[i].tag.bytes() - 1;
    found |= (std::min(sliceOf(first), sliceOf(last)) == 0 ? 1U : 0U) << i;
  }
  return found;
}

}  // namespace

// Every access of the program passes through this loop, so it is built for each vector width.
#ifdef __x86_64__
[[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#endif
std::size_t selectSampled(std::span<const TraceEntry> entries, std::span<std::uint16_t> selected) {
  std::size_t count = 0;
  for (std::size_t first = 0; first < entries.size(); first += groupSize) {
    const std::size_t left = entries.size() - first;
    std::uint32_t found =
        left >= groupSize ? sampledAmong(&entries[first], groupSize) : sampledAmong(&entries[first], left);
    for (; found != 0; found &= found - 1) {
      selected[count++] = static_cast<std::uint16_t>(first + static_cast<std::size_t>(std::countr_zero(found)));
    }
  }
  return count;
}

}  // namespace ridgeline::counting
