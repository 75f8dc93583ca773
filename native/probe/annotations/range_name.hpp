#pragma once

#include <array>
#include <cstddef>

namespace ridgeline::probe {

/// A longer name is cut off. Kokkos names a kernel that has no label after its C++ type, which can fill pages.
inline constexpr std::size_t longestRangeName = 1024;

/// Room for a name and the zero that ends it.
using RangeName = std::array<char, longestRangeName + 1>;

/// Turns `step 17` into `step #`, which stands for all names that differ only in their numbers. The result is in
/// `room`.
inline const char* withoutNumbers(const char* name, RangeName& room) {
  std::size_t length = 0;
  bool wasDigit = false;
  for (std::size_t index = 0; index < longestRangeName && name[index] != '\0'; ++index) {
    const bool isDigit = name[index] >= '0' && name[index] <= '9';
    if (!isDigit || !wasDigit) room[length++] = isDigit ? '#' : name[index];
    wasDigit = isDigit;
  }
  room[length] = '\0';
  return room.data();
}

}  // namespace ridgeline::probe
