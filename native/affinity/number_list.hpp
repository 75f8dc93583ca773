// Lists such as "0,2,5-8". Pin expressions use them for OS ids, and for places within a domain.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::affinity {

/// Both ends are included. It runs downwards if `last` is the smaller.
struct Range {
  std::uint32_t first;
  std::uint32_t last;
};

/// Ranges are not expanded, so that a caller can refuse "0-4000000000" cheaply. Throws `Problem`.
std::vector<Range> parseNumberList(std::string_view text);

/// Keeps the order, and joins ascending neighbours into ranges.
std::string formatNumberList(std::span<const std::uint32_t> numbers);

}  // namespace ridgeline::affinity
