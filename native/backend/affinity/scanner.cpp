#include "backend/affinity/scanner.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace ridgeline::affinity {
namespace {

bool isDigit(char character) { return character >= '0' && character <= '9'; }
bool isSign(char character) { return character == ',' || character == '-' || character == ':' || character == '@'; }

Token firstTokenOf(std::string_view text) {
  if (text.empty()) return {Token::Kind::end, text};
  if (isSign(text.front())) return {Token::Kind::sign, text.substr(0, 1)};
  const std::string_view word(text.begin(),
                              std::ranges::find_if(text, [](char next) { return isSign(next) || next == ' '; }));
  if (!std::ranges::all_of(word, isDigit)) return {Token::Kind::word, word};
  std::uint32_t value = UINT32_MAX;
  std::from_chars(word.begin(), word.end(), value);
  return {Token::Kind::number, word, value};
}

/// UTF-8 continues a character with bytes 10xxxxxx.
std::size_t charactersIn(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](unsigned char byte) { return byte >> 6U != 2; }));
}

}  // namespace

Token Scanner::next() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
  const Token token = firstTokenOf(rest_);
  rest_.remove_prefix(token.text.size());
  return std::exchange(ahead_, token);
}

bool Scanner::skip(std::string_view text) {
  if (ahead_.text != text) return false;
  next();
  return true;
}

Problem Scanner::problemAt(const Token& token, const std::string& cause, const std::string& remedy) const {
  const std::size_t start = charactersIn({expression_.begin(), token.text.begin()});
  const std::string place = token.kind == Token::Kind::end ? "its end" : "character " + std::to_string(start + 1);
  return Problem("In the pin expression \"" + std::string(expression_) + "\", at " + place + ": " + cause + ".", remedy,
                 TextSpan{start, start + charactersIn(token.text)});
}

Problem Scanner::unexpected(const std::string& wanted, const std::string& remedy) const {
  const std::string cause = ahead_.kind == Token::Kind::end
                                ? wanted + " is missing"
                                : "there is \"" + std::string(ahead_.text) + "\" in place of " + wanted;
  return problemAt(ahead_, cause, remedy);
}

}  // namespace ridgeline::affinity
