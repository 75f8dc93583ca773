#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

namespace ridgeline {

/// In characters from 0. The end is not included.
struct TextSpan {
  std::size_t start = 0;
  std::size_t end = 0;
};

/// Why something cannot be done, and what the user can do about it. Both are whole sentences; the remedy may be empty.
struct Obstacle {
  std::string reason;
  std::string remedy;
  /// The part of a text that is at fault, where the user gave one.
  std::optional<TextSpan> span{};
};

/// A failure that the user can act on.
class Problem : public std::runtime_error {
 public:
  explicit Problem(const std::string& reason, std::string remedy = {}, std::optional<TextSpan> span = {})
      : std::runtime_error(reason), remedy_(std::move(remedy)), span_(span) {}

  [[nodiscard]] Obstacle obstacle() const { return {what(), remedy_, span_}; }

 private:
  std::string remedy_;
  std::optional<TextSpan> span_;
};

inline std::string describeError(int error) { return std::generic_category().message(error); }

}  // namespace ridgeline
