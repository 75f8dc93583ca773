#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ridgeline {

/// The length of the UTF-8 character that `bytes` begin with, or 0 if they begin with none. They must not be empty.
inline std::size_t utf8Length(std::string_view bytes) {
  const auto at = [bytes](std::size_t index) -> unsigned {
    return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
  };
  const unsigned lead = at(0);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  // Overlong forms, surrogates and numbers beyond U+10FFFF show in the second byte.
  const bool isTooLow = (lead == 0xe0 && at(1) < 0xa0) || (lead == 0xf0 && at(1) < 0x90);
  const bool isTooHigh = (lead == 0xed && at(1) > 0x9f) || (lead == 0xf4 && at(1) > 0x8f);
  if (isTooLow || isTooHigh) return 0;
  const std::size_t length = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  for (std::size_t index = 1; index < length; ++index) {
    if ((at(index) & 0xc0U) != 0x80) return 0;
  }
  return length;
}

/// Spells each byte that is no part of a UTF-8 character as `\xf6`. JavaScript would make all of them one character,
/// so that different names became the same.
inline std::string escapeInvalidUtf8(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = utf8Length(bytes);
    const std::size_t byte = static_cast<unsigned char>(bytes.front());
    if (length > 0) {
      text += bytes.substr(0, length);
    } else {
      text += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
    bytes.remove_prefix(length > 0 ? length : 1);
  }
  return text;
}

}  // namespace ridgeline
