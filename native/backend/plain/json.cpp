#include "backend/plain/json.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cmath>

namespace ridgeline::plain {
namespace {

// NOLINTBEGIN(misc-no-recursion): values nest.
/// Hands each kind of value to RapidJSON.
struct Visitor {
  rapidjson::Writer<rapidjson::StringBuffer>& writer;

  void operator()(const Value& value) const { std::visit(*this, value.content()); }
  void operator()(std::monostate /*null*/) const { writer.Null(); }
  void operator()(bool flag) const { writer.Bool(flag); }
  void operator()(double number) const { std::isfinite(number) ? writer.Double(number) : writer.Null(); }

  void operator()(const std::string& text) const {
    writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
  }

  template <typename Element>
  void operator()(const std::vector<Element>& elements) const {
    writer.StartArray();
    for (const Element& element : elements) (*this)(element);
    writer.EndArray();
  }

  void operator()(const Object& object) const {
    writer.StartObject();
    for (const Member& member : object.members()) {
      (*this)(member.key);
      (*this)(member.value);
    }
    writer.EndObject();
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string toJson(const Value& value) {
  rapidjson::StringBuffer text;
  rapidjson::Writer<rapidjson::StringBuffer> writer(text);
  Visitor{writer}(value);
  return {text.GetString(), text.GetSize()};
}

}  // namespace ridgeline::plain
