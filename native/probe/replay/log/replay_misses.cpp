#include "probe/replay/log/replay_misses.hpp"

#include <utility>

#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

std::uint64_t earlier(std::uint64_t one, std::uint64_t other) {
  return one == 0 || (other != 0 && other < one) ? other : one;
}

}  // namespace

void ReplayMisses::note() {
  if (confirmed_ == 0) confirmed_ = now();
  publish();
}

void ReplayMisses::noteClock(int graceReads) {
  if (confirmed_ != 0 || clock_ != 0) return;
  clock_ = now();
  graceReads_ = graceReads;
  publish();
}

void ReplayMisses::countClockRead() {
  if (clock_ != 0 && graceReads_-- == 0) confirm(clock_);
}

void ReplayMisses::withdrawClock() {
  if (std::exchange(clock_, 0) != 0) publish();
}

void ReplayMisses::noteSeed() {
  confirm(seed_);
  seed_ = now();
  publish();
}

void ReplayMisses::settleSeed(bool isHarmless) {
  if (seed_ == 0) return;
  if (isHarmless) seed_ = 0;
  confirm(seed_);
  publish();
}

void ReplayMisses::confirm(std::uint64_t& provisional) {
  confirmed_ = earlier(confirmed_, std::exchange(provisional, 0));
}

void ReplayMisses::publish() { record_.replayLostAt = earlier(confirmed_, earlier(clock_, seed_)); }

}  // namespace ridgeline::probe
