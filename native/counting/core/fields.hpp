#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace ridgeline::counting {

/// Takes delimited fields off the front of a text, without libc.
class Fields {
 public:
  explicit Fields(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool empty() const { return rest_.empty(); }

  std::string_view next(char delimiter) {
    const std::string_view field(rest_.begin(), std::ranges::find(rest_, delimiter));
    rest_.remove_prefix(std::min(field.size() + 1, rest_.size()));
    return field;
  }

  /// 0 if the field is no number.
  std::uint64_t nextNumber(char delimiter, int base = 10) {
    const std::string_view field = next(delimiter);
    std::uint64_t number = 0;
    std::from_chars(field.begin(), field.end(), number, base);
    return number;
  }

  [[nodiscard]] std::string_view trimmedRest() const {
    return {std::ranges::find_if(rest_, [](char c) { return c != ' '; }), rest_.end()};
  }

 private:
  std::string_view rest_;
};

}  // namespace ridgeline::counting
