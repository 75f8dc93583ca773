#include "backend/plain/json.hpp"

#include <gtest/gtest.h>

#include <limits>

namespace ridgeline::plain {
namespace {

TEST(Json, NestsValuesInTheOrderGiven) {
  Object object;
  object.set("b", Array{true, Value(), Numbers{0.1, 9007199254740991.0}});
  object.set("a", Object());
  EXPECT_EQ(toJson(object), R"({"b":[true,null,[0.1,9007199254740991.0]],"a":{}})");
}

TEST(Json, WritesNullForANumberThatIsNotFinite) {
  using Limits = std::numeric_limits<double>;
  EXPECT_EQ(toJson(Numbers{Limits::infinity(), Limits::quiet_NaN()}), "[null,null]");
}

TEST(Json, EscapesControlCharactersAndPassesOtherBytesAsTheyAre) {
  EXPECT_EQ(toJson(std::string("\"\\\n\0\xf6", 5)), "\"\\\"\\\\\\n\\u0000\xf6\"");
}

}  // namespace
}  // namespace ridgeline::plain
