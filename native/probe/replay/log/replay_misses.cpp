#include "probe/replay/log/replay_misses.hpp"

#include <utility>

#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

std::uint64_t earlier(std::uint64_t one, std::uint64_t other) {
  return one == 0 || (other != 0 && other < one) ? other : one;
}

}  // namespace

void Losses::note() {
  if (confirmed_ == 0) confirmed_ = now();
  publish();
}

void Losses::noteClock(int graceReads) {
  if (confirmed_ != 0 || clock_ != 0) return;
  clock_ = now();
  graceReads_ = graceReads;
  publish();
}

void Losses::countClockRead() {
  if (clock_ != 0 && graceReads_-- == 0) confirm(clock_);
}

void Losses::withdrawClock() {
  if (std::exchange(clock_, 0) != 0) publish();
}

void Losses::noteSeed() {
  confirm(seed_);
  seed_ = now();
  publish();
}

void Losses::settleSeed(bool isHarmless) {
  if (seed_ == 0) return;
  if (isHarmless) seed_ = 0;
  confirm(seed_);
  publish();
}

void Losses::confirm(std::uint64_t& provisional) { confirmed_ = earlier(confirmed_, std::exchange(provisional, 0)); }

void Losses::publish() { record_.replayLostAt = earlier(confirmed_, earlier(clock_, seed_)); }

}  // namespace ridgeline::probe
