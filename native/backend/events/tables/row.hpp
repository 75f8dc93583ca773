#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace ridgeline::events::tables {

/// An event that libpfm 4.13 lacks, has wrong or spells differently, under the name that its vendor gives it.
struct Row {
  std::string_view name;
  /// As perf's rNNNN.
  std::uint64_t config;
  std::string_view description;
  /// For the few events that take a second register.
  std::uint64_t config1 = 0;
};

using Table = std::span<const Row>;

}  // namespace ridgeline::events::tables
