#include "backend/plain/json.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

namespace ridgeline::plain {
namespace {

// NOLINTBEGIN(misc-no-recursion): values nest.
class Writer {
 public:
  void write(const Value& value) {
    std::visit([this](const auto& content) { this->write(content); }, value.content());
  }

  std::string take() { return std::move(text_); }

 private:
  void write(std::monostate /*null*/) { text_ += "null"; }
  void write(bool flag) { text_ += flag ? "true" : "false"; }

  void write(double number) {
    if (!std::isfinite(number)) {
      write(std::monostate());
      return;
    }
    std::array<char, 32> digits{};
    text_.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
  }

  void write(const std::string& text) {
    constexpr std::string_view hex = "0123456789abcdef";
    text_ += '"';
    for (const char character : text) {
      const auto byte = static_cast<unsigned char>(character);
      if (byte < ' ' || byte == '"' || byte == '\\') {
        text_ += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
      } else {
        text_ += character;
      }
    }
    text_ += '"';
  }

  void write(const Member& member) {
    write(member.key);
    text_ += ':';
    write(member.value);
  }

  void write(const Numbers& numbers) { writeList('[', numbers, ']'); }
  void write(const Array& array) { writeList('[', array, ']'); }
  void write(const Object& object) { writeList('{', object.members(), '}'); }

  template <typename Element>
  void writeList(char open, const std::vector<Element>& elements, char close) {
    text_ += open;
    for (const Element& element : elements) {
      if (&element != elements.data()) text_ += ',';
      write(element);
    }
    text_ += close;
  }

  std::string text_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string toJson(const Value& value) {
  Writer writer;
  writer.write(value);
  return writer.take();
}

}  // namespace ridgeline::plain
