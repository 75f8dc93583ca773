// Plain values to and from the bytes of a file or a record, which need not be aligned.
#pragma once

#include <string_view>

namespace ridgeline {

/// Takes a value off the front of the bytes.
template <typename Value>
bool take(std::string_view& bytes, Value& value) {
  if (bytes.size() < sizeof value) return false;
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  bytes.remove_prefix(sizeof value);
  return true;
}

template <typename Value>
std::string_view bytesOf(const Value& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

}  // namespace ridgeline
