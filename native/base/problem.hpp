#pragma once

#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

namespace ridgeline {

/// Why something cannot be done, and what the user can do about it. Both are whole sentences; the remedy may be empty.
struct Obstacle {
  std::string reason;
  std::string remedy;
};

/// A failure that the user can act on.
class Problem : public std::runtime_error {
 public:
  explicit Problem(const std::string& reason, std::string remedy = {})
      : std::runtime_error(reason), remedy_(std::move(remedy)) {}

  [[nodiscard]] Obstacle obstacle() const { return {what(), remedy_}; }

 private:
  std::string remedy_;
};

inline std::string describeError(int error) { return std::generic_category().message(error); }

}  // namespace ridgeline
