// Results as plain data. The bridge hands it to Node. A rank and ridgeline-bench have no Node, and write it as JSON.
#pragma once

#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace ridgeline::plain {

class Value;
struct Member;

using Array = std::vector<Value>;
/// A `Float64Array` in Node, and an ordinary array in JSON.
using Numbers = std::vector<double>;

class Object {
 public:
  // Defined below, where `Member` is complete.
  Object();
  Object(const Object& other);
  Object(Object&& other) noexcept;
  Object& operator=(const Object& other);
  Object& operator=(Object&& other) noexcept;
  ~Object();

  void set(std::string key, Value value);
  /// Leaves the key out if there is no value.
  template <typename Known>
  void setIfKnown(const char* key, const std::optional<Known>& value);

  [[nodiscard]] const std::vector<Member>& members() const { return members_; }

 private:
  std::vector<Member> members_;
};

// NOLINTBEGIN(google-explicit-constructor, hicpp-explicit-conversions, misc-no-recursion): each of these is a value.
class Value {
 public:
  using Content = std::variant<std::monostate, bool, double, std::string, Numbers, Array, Object>;

  /// Null.
  Value() = default;
  Value(bool flag) : content_(flag) {}
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Value(Number number) : content_(static_cast<double>(number)) {}
  Value(const char* text) : content_(std::string(text)) {}
  Value(std::string text) : content_(std::move(text)) {}
  Value(Numbers numbers) : content_(std::move(numbers)) {}
  Value(Array array) : content_(std::move(array)) {}
  Value(Object object) : content_(std::move(object)) {}

  [[nodiscard]] const Content& content() const { return content_; }

 private:
  Content content_;
};

struct Member {
  std::string key;
  Value value;
};

inline Object::Object() = default;
inline Object::Object(const Object& other) = default;
inline Object::Object(Object&& other) noexcept = default;
inline Object& Object::operator=(const Object& other) = default;
inline Object& Object::operator=(Object&& other) noexcept = default;
inline Object::~Object() = default;
// NOLINTEND(google-explicit-constructor, hicpp-explicit-conversions, misc-no-recursion)

inline void Object::set(std::string key, Value value) { members_.push_back({std::move(key), std::move(value)}); }

template <typename Known>
void Object::setIfKnown(const char* key, const std::optional<Known>& value) {
  if (value) set(key, *value);
}

template <typename Known>
Value orNull(const std::optional<Known>& value) {
  return value ? Value(*value) : Value();
}

template <typename Element, typename Convert>
Value arrayOf(const std::vector<Element>& elements, Convert convert) {
  Array array;
  array.reserve(elements.size());
  for (const Element& element : elements) array.emplace_back(convert(element));
  return array;
}

template <typename Element>
Value arrayOf(const std::vector<Element>& elements) {
  return Array(elements.begin(), elements.end());
}

}  // namespace ridgeline::plain
