#include "backend/recording/extrapolation.hpp"

#include <gtest/gtest.h>

namespace ridgeline::recording {
namespace {

Reading counted(double value, float seconds) { return {.value = value, .enabledSeconds = seconds}; }
Reading uncounted(float seconds) { return {.enabledSeconds = seconds, .obstacle = std::make_shared<Obstacle>()}; }

/// The last thread's reading, in a region that these threads worked in.
Reading lastOf(const Readings& threads) {
  std::vector<Process> processes(1);
  Region& region = processes[0].regions.emplace_back();
  for (const Reading& reading : threads) region.tallies.push_back({.readings = {reading}});
  extrapolateUncounted(processes);
  return region.tallies.back().readings[0];
}

TEST(AThreadWithoutACounter, GetsTheOthersRateAsAnEstimate) {
  const Reading reading = lastOf({counted(100, 1), counted(300, 1), uncounted(0.5)});
  EXPECT_FALSE(reading.obstacle);
  EXPECT_TRUE(reading.scaled);
  EXPECT_EQ(reading.value, 100);
}

TEST(AThreadWithoutACounter, StaysUnknownBesideThreadsThatHardlyRan) {
  EXPECT_TRUE(lastOf({counted(100, 1), uncounted(4)}).obstacle);
  EXPECT_TRUE(lastOf({uncounted(1), uncounted(1)}).obstacle);
}

TEST(AThreadWithoutACounter, StaysUnknownIfItsEventFailed) {
  EXPECT_TRUE(lastOf({counted(100, 1), uncounted(0)}).obstacle);
}

}  // namespace
}  // namespace ridgeline::recording
