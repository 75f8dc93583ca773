#include "affinity/pins.hpp"

#include <gtest/gtest.h>

#include "affinity/number_list.hpp"
#include "base/problem.hpp"
#include "topology/load.hpp"

namespace ridgeline::affinity {
namespace {

/// The CPUs, or why there are none.
std::string resolve(std::string_view expression) {
  try {
    std::vector<std::uint32_t> numbers;
    for (const auto cpu : resolvePins(expression, topology::load("pack:2 core:3 pu:2"))) {
      numbers.push_back(number(cpu));
    }
    return formatNumberList(numbers);
  } catch (const Problem& problem) {
    return problem.what();
  }
}

TEST(Pins, KeepTheirOrderAndRepeats) {
  EXPECT_EQ(resolve("0,2,5-8"), "0,2,5-8");
  EXPECT_EQ(resolve("3-1, 1,1"), "3,2,1,1,1");
}

TEST(Pins, OutsideTheJobNameBothSets) {
  EXPECT_EQ(resolve("10-4000000000"), "The CPU list \"10-4000000000\" names CPU 12, but this job may only use 0-11.");
}

TEST(Pins, RefuseWhatIsNoList) {
  for (const char* text : {"", "1,", "-1", "1-", "1-2-3", "x", "1 2", "99999999999"}) {
    EXPECT_NE(resolve(text).find("cannot be read"), std::string::npos) << text;
  }
}

}  // namespace
}  // namespace ridgeline::affinity
