// Recursion makes a new call path for nearly every sample, and those would fill the file.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "protocol/samples.hpp"

namespace ridgeline::probe {

/// Takes frames out of a path, which has the innermost first, and returns the rest. A frame that recurs keeps only its
/// outermost occurrences, so every call that the thread is in still gets the sample. A path that is too long even then
/// loses its middle.
inline std::span<protocol::SampledFrame> shortenRecursion(std::span<protocol::SampledFrame> frames) {
  constexpr std::size_t mostOccurrences = 3;
  constexpr std::size_t longest = 256;
  constexpr std::size_t untouched = 3;
  const auto isSame = [](const protocol::SampledFrame& a, const protocol::SampledFrame& b) {
    return a.position == b.position && a.file == b.file && a.function == b.function;
  };
  // The frames that stay are gathered at the outer end, from `first` on.
  std::size_t first = frames.size();
  for (std::size_t index = frames.size(); index-- > 0;) {
    if (frames.size() - first >= longest / 2 && index >= longest / 2) continue;
    std::size_t occurrences = 0;
    for (std::size_t kept = first; kept < frames.size() && occurrences < mostOccurrences; ++kept) {
      occurrences += isSame(frames[kept], frames[index]) ? 1U : 0U;
    }
    if (occurrences < mostOccurrences || index < untouched) frames[--first] = frames[index];
  }
  return frames.subspan(first);
}

}  // namespace ridgeline::probe
