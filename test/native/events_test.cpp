#include "counters/events.hpp"

#include <gtest/gtest.h>

#include <cerrno>

#include "recording/event_set.hpp"

namespace ridgeline::counters {
namespace {

using protocol::Method;
using Names = std::vector<std::string>;
using Group = std::span<const protocol::Counter>;

TEST(Events, FallBackOrExplainWherePerfIsDenied) {
  const auto events = resolveEvents(Names{"task-clock", "faults", "cycles"}, [](Group) { return EACCES; });
  EXPECT_EQ(events[0].counter.method, Method::cpuClock);
  EXPECT_EQ(events[1].counter.method, Method::pageFaults);
  ASSERT_TRUE(events[2].obstacle);
  EXPECT_FALSE(events[2].obstacle->remedy.empty());
}

TEST(Events, NeverCountSwitchesInUserModeAlone) {
  const auto unprivileged = [](Group group) { return group.back().countsKernel ? EACCES : 0; };
  const auto events = resolveEvents(Names{"cs", "migrations", "page-faults"}, unprivileged);
  EXPECT_EQ(events[0].counter.method, Method::contextSwitches);
  EXPECT_EQ(events[1].counter.method, Method::migrations);
  EXPECT_EQ(events[2].counter.method, Method::perf);
}

TEST(Events, SpillIntoASecondGroup) {
  const auto twoCounters = [](Group group) { return group.size() > 2 ? EINVAL : 0; };
  const auto events = resolveEvents(Names{"cycles", "instructions", "cycles", "branches"}, twoCounters);
  ASSERT_EQ(events.size(), 3);
  EXPECT_EQ(events[1].counter.group, 0);
  EXPECT_EQ(events[2].counter.group, 1);
}

TEST(Events, WithUnknownNamesAreRefused) {
  EXPECT_THROW(resolveEvents(Names{"cylces"}), Problem);
  EXPECT_THROW(resolveEvents(Names{""}), Problem);
}

TEST(Events, AreScaledWhenMultiplexedAndUnavailableWhenNeverRun) {
  protocol::Plan plan;
  const recording::EventSet events(resolveEvents(Names{"cycles"}, [](Group) { return 0; }), plan);
  const auto read = [&](std::uint64_t running) { return events.ofTally({{100, 10, running}}, {}).front(); };
  EXPECT_EQ(read(10).value, 100);
  EXPECT_FALSE(read(10).scaled);
  EXPECT_EQ(read(5).value, 200);
  EXPECT_TRUE(read(5).scaled);
  EXPECT_TRUE(read(0).obstacle);
}

}  // namespace
}  // namespace ridgeline::counters
