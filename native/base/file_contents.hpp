#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/descriptor.hpp"

namespace ridgeline {

/// A file that the measured program could have touched. Empty if it cannot be read.
inline std::string contentsOf(const std::filesystem::path& path) {
  const Descriptor file = Descriptor::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW);
  std::string bytes;
  std::vector<char> block(std::size_t{1} << 16U);
  for (long length = 0; (length = file.read(block.data(), block.size())) > 0;) {
    bytes.append(block.data(), static_cast<std::size_t>(length));
  }
  return bytes;
}

}  // namespace ridgeline
