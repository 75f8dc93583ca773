#pragma once

#include <array>
#include <climits>
#include <string_view>

namespace ridgeline::probe {

constexpr std::string_view fileNameOf(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return path;
}

/// The file name of the module whose code is running at `address`. It may lie in `room`, and is empty for code that a
/// program generated. This takes no lock and allocates nothing, so it is safe in a signal handler.
std::string_view moduleNameAt(const void* address, std::array<char, NAME_MAX>& room);

}  // namespace ridgeline::probe
