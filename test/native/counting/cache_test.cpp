#include "counting/cache/cache.hpp"
#include "counting/cache/plan_decoder.hpp"

#include <gtest/gtest.h>

#include <list>
#include <random>
#include <set>

#include "counting/cache/lru_stack.hpp"
#include "counting/cache/slices.hpp"
#include "protocol/counting/cache_plan.hpp"

namespace ridgeline::counting {
namespace {

/// LRU as a textbook has it.
class PlainCache {
 public:
  PlainCache(std::uint32_t sets, std::uint32_t ways) : sets_(sets), ways_(ways) {}

  Cache::Outcome access(std::uint64_t line, bool write) {
    std::list<std::uint64_t>& set = sets_[line % sets_.size()];
    const bool missed = set.remove(line) == 0;
    if (missed) dirty_.erase(line);
    set.push_front(line);
    if (set.size() > ways_) set.pop_back();
    return {missed, write && dirty_.insert(line).second};
  }

  void invalidate(std::uint64_t line) { sets_[line % sets_.size()].remove(line); }

 private:
  std::vector<std::list<std::uint64_t>> sets_;
  std::size_t ways_;
  std::set<std::uint64_t> dirty_;
};

TEST(Cache, AgreesWithPlainLruForAnyShape) {
  std::mt19937_64 random(1);
  for (const std::uint32_t sets : {1U, 7U, 64U, 1792U}) {
    for (const std::uint32_t ways : {1U, 2U, 8U, 11U, 12U, 16U, 20U}) {
      Cache whole(1, sets, ways);
      const Cache::Batch cache(whole);
      PlainCache plain(sets, ways);
      for (int step = 0; step < 5000; ++step) {
        const std::uint64_t line = 0x1ff'ffff'0000 + random() % 3 + sets * (random() % (std::uint64_t{2} * ways));
        if (step % 17 == 0) {
          cache.invalidate(0, line);
          plain.invalidate(line);
          continue;
        }
        const bool write = random() % 3 == 0;
        const Cache::Outcome ours = cache.access(0, line, write);
        const Cache::Outcome theirs = plain.access(line, write);
        ASSERT_EQ(std::pair(ours.missed, ours.dirtied), std::pair(theirs.missed, theirs.dirtied))
            << sets << " sets, " << ways << " ways, step " << step;
      }
    }
  }
}

TEST(LruStack, AgreesWithPlainLruOfEachSize) {
  std::mt19937_64 random(1);
  constexpr std::uint32_t deepest = 300;
  for (const std::uint32_t size : {1U, 2U, 63U, 65U, 200U, deepest}) {
    LruStack stack(deepest);
    PlainCache plain(1, size);
    for (int step = 0; step < 8000; ++step) {
      const std::uint64_t line = random() % (std::uint64_t{2} << random() % 10);
      const bool write = random() % 3 == 0;
      const Cache::Outcome expected = plain.access(line, write);
      const LruStack::Outcome outcome = stack.access(line, write);
      ASSERT_EQ(outcome.toHit > size, expected.missed) << size << " lines, step " << step;
      ASSERT_EQ(outcome.toStayDirty > size, expected.dirtied) << size << " lines, step " << step;
    }
  }
}

TEST(LruStack, CountsDeepStacksExactlyAndForgetsWhatLiesBelow) {
  constexpr std::uint32_t lines = 70000;
  LruStack stack(lines);
  for (std::uint32_t line = 0; line < lines; ++line) ASSERT_EQ(stack.access(line, false).toHit, LruStack::bottomless);
  for (std::uint32_t step = 0; step < 2 * lines; ++step) ASSERT_EQ(stack.access(step % lines, false).toHit, lines);
  for (std::uint32_t line = lines; line < 4 * lines; ++line) stack.access(line, false);
  EXPECT_EQ(stack.access(0, false).toHit, LruStack::bottomless);
}

TEST(Slices, NumberTheLinesOfAChunkWithoutGapsOrClashes) {
  std::set<std::pair<std::uint32_t, std::uint64_t>> places;
  constexpr std::uint64_t chunk = 0x7f12'3456;
  for (std::uint64_t line = chunk * 1024; line < (chunk + 1) * 1024; ++line) {
    places.emplace(sliceOf(static_cast<std::uint32_t>(line << lineBits)), lineInSlice(line));
    EXPECT_EQ(lineInSlice(line) / 64, chunk);
  }
  EXPECT_EQ(places.size(), 1024U);
}

TEST(Slices, SampleOneInSixteenAtAnyStrideAndOffset) {
  for (const std::uint32_t stride : {64U, 1024U, 4096U, 4160U, 8192U, 65536U, 1U << 20}) {
    for (std::uint32_t offset = 0; offset < 4096; offset += 320) {
      int sampled = 0;
      for (std::uint32_t step = 0; step < 4096; ++step) sampled += sliceOf(offset + step * stride) == 0 ? 1 : 0;
      EXPECT_NEAR(sampled, 256, 12) << "stride " << stride << ", offset " << offset;
    }
  }
}

TEST(Slices, SelectEveryEntryThatTouchesTheSampleInOrder) {
  std::mt19937_64 random(2);
  std::vector<TraceEntry> entries;
  std::vector<std::uint16_t> expected;
  for (std::uint16_t index = 0; index < 1024; ++index) {
    const auto bytes = static_cast<std::uint32_t>(1 + random() % AccessTag::maxBytes);
    const auto address = static_cast<std::uint32_t>(random());
    entries.push_back({address, AccessTag(index, AccessKind::store, bytes), 0});
    if (sliceOf(address) == 0 || sliceOf(address + bytes - 1) == 0) expected.push_back(index);
  }
  std::vector<std::uint16_t> selected(entries.size() + 1);
  selected.resize(selectSampled(entries, selected));
  EXPECT_EQ(selected, expected);
}

TEST(CachePlan, SurvivesTheEnvironment) {
  const CachePlan plan{
      .sampled = false,
      .caches = {{49152, 12, false}, {1310720, 20, false}, {50331648, 12, true}},
      .slots = {{0, 1, 2}, {0, 1}},
  };
  EXPECT_EQ(decodeCachePlan(encode(plan)), plan);
  for (const char* broken : {"", "1;;", "1;64:0:0,;0:0:,", "1;64:1:0,;0:1:,", "1;64:1:0,;0:,"}) {
    EXPECT_EQ(decodeCachePlan(broken), std::nullopt) << broken;
  }
}

}  // namespace
}  // namespace ridgeline::counting
