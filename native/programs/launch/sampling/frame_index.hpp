#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "unwind/address_space.hpp"

namespace ridgeline::launch {

/// What stands in for .eh_frame_hdr, which the linker leaves out of a static executable.
struct FrameIndex {
  /// The address of .eh_frame, as the file has it.
  std::uint64_t address = 0;
  std::vector<unwind::IndexEntry> entries;
};

/// The result is empty if the file cannot be read or has no .eh_frame.
FrameIndex indexFrames(const std::string& path);

}  // namespace ridgeline::launch
