#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace ridgeline::affinity {

struct Token {
  enum class Kind : std::uint8_t { number, word, sign, end };

  Kind kind = Kind::end;
  std::string_view text;
  /// Of a number. One that is too large reads as the largest.
  std::uint32_t value = 0;
};

/// Cuts a pin expression into numbers, words such as S0, and signs. Spaces between them mean nothing.
class Scanner {
 public:
  explicit Scanner(std::string_view expression) : expression_(expression), rest_(expression) { next(); }

  [[nodiscard]] const Token& peek() const { return ahead_; }
  Token next();
  /// Takes the next token if it is this one.
  bool skip(std::string_view text);

  /// Says where in the expression the token is.
  [[nodiscard]] Problem problemAt(const Token& token, const std::string& cause, const std::string& remedy) const;
  /// The next token is not the `wanted` one.
  [[nodiscard]] Problem unexpected(const std::string& wanted, const std::string& remedy) const;

 private:
  std::string_view expression_;
  std::string_view rest_;
  Token ahead_;
};

}  // namespace ridgeline::affinity
