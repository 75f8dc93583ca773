#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::events {

/// A core event with one of its unit masks.
struct VendorEvent {
  std::string name;
  std::uint64_t config = 0;
  std::uint64_t config1 = 0;
  std::string description{};
};

/// All that libpfm knows of an x86 PMU, whether or not this node has it. Empty if libpfm, or this build of it, lacks
/// it.
std::vector<VendorEvent> readLibpfm(std::string_view pmu);

}  // namespace ridgeline::events
