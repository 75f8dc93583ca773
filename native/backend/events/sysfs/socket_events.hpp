// Socket-wide events, under names that mean the same on every CPU.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include "backend/events/event.hpp"

namespace ridgeline::events {

struct PortableEvent {
  std::string_view name;
  std::string_view unit;
  std::string_view description;
};

inline constexpr auto portableEvents = std::to_array<PortableEvent>({
    {"memory-read-bytes", "B", "Bytes that the memory controllers read"},
    {"memory-write-bytes", "B", "Bytes that the memory controllers wrote"},
    {"memory-bytes", "B", "Bytes that the memory controllers read or wrote"},
    {"energy-package", "J", "Energy of the whole package"},
    {"energy-cores", "J", "Energy of the cores"},
    {"energy-dram", "J", "Energy of the memory"},
    {"energy-gpu", "J", "Energy of the integrated graphics"},
    {"energy-platform", "J", "Energy of the whole board"},
    {"uncore-cycles", "count", "Cycles of the uncore's clock"},
});

/// What a memory controller moves at a time.
inline constexpr double bytesPerTransfer = 64;

/// Null if the name is none of them.
const PortableEvent* findPortableEvent(std::string_view name);

/// Takes a portable name, or `pmu/terms/` of a socket-wide PMU. Throws `Problem` for any other.
Event encodeSocketEvent(const std::string& name, const std::filesystem::path& sysfs);

}  // namespace ridgeline::events
