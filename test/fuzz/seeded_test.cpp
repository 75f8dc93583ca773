// The same inputs on every run, with any compiler.
#include <gtest/gtest.h>

#include <random>

#include "parsers.hpp"

namespace ridgeline::fuzz {
namespace {

class Mutator {
 public:
  explicit Mutator(const std::vector<std::string>& seeds) : seeds_(seeds) {}

  std::string next() {
    std::string input = seed();
    for (std::size_t edits = 1 + below(3); edits > 0 && !input.empty(); --edits) edit(input);
    return input;
  }

 private:
  std::size_t below(std::size_t end) { return random_() % end; }
  const std::string& seed() { return seeds_[below(seeds_.size())]; }

  /// Half of the edits keep the length, without which little of a binary file would be read.
  void edit(std::string& input) {
    const std::size_t at = below(input.size());
    const std::size_t length = 1 + below(12);
    const std::string& other = seed();
    const std::string piece = other.substr(below(other.size()), length);
    switch (below(6)) {
      case 0: input[at] = static_cast<char>(random_()); break;
      case 1: input[at] = static_cast<char>(input[at] ^ (1 << below(3))); break;
      case 2: input.replace(at, piece.size(), piece); break;
      case 3: input.insert(at, piece); break;
      case 4: input.insert(at, length, input[at]); break;
      default: input.erase(at, length);
    }
  }

  const std::vector<std::string>& seeds_;
  std::mt19937 random_{1};
};

class Properties : public testing::TestWithParam<Parser> {};

TEST_P(Properties, HoldForTheSeedsAndTheirMutations) {
  const Parser& parser = GetParam();
  for (const std::string& seed : parser.seeds) EXPECT_TRUE(parser.check(seed)) << testing::PrintToString(seed);
  constexpr int checks = 2000;
  Mutator mutator(parser.seeds);
  int taken = 0;
  for (int trial = 0; trial < checks; ++trial) {
    const std::string input = mutator.next();
    ASSERT_NO_THROW(taken += parser.check(input) ? 1 : 0) << testing::PrintToString(input);
  }
  // Both outcomes have properties.
  EXPECT_GT(taken, checks / 50);
  EXPECT_LT(taken, checks - (checks / 50));
}

INSTANTIATE_TEST_SUITE_P(Parsers, Properties, testing::ValuesIn(parsers()), [](auto& each) { return each.param.name; });

}  // namespace
}  // namespace ridgeline::fuzz
