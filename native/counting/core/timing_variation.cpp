#include "counting/core/timing_variation.hpp"

#include <algorithm>
#include <ctime>

#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {
namespace {

using Time = TimingVariation::Time;

constexpr Time shortestDelay = std::chrono::milliseconds(10);
constexpr Time longestDelay = std::chrono::milliseconds(250);
constexpr Time firstAllowance = std::chrono::milliseconds(100);

/// The real time. The program's own clocks are replayed.
Time now() {
  timespec time{};
  kernel(SYS_clock_gettime, CLOCK_MONOTONIC, &time);
  return std::chrono::seconds(time.tv_sec) + Time(time.tv_nsec);
}

}  // namespace

TimingVariation::TimingVariation() : start_(now()) {}

void TimingVariation::reachNewCode(Time& lastNewCode) {
  const Time inKnownCode = now() - lastNewCode;
  if (lastNewCode != Time::zero() && inKnownCode >= shortestDelay) delay(2 * inKnownCode);
  lastNewCode = now();
}

void TimingVariation::interruptUpdate() {
  constexpr int mostInterruptions = 16;
  // Threads that are all delayed alike would lose nothing to each other.
  constexpr int lengths = 3;
  if (const int earlier = interruptions_++; earlier < mostInterruptions) delay(shortestDelay * (1 + earlier % lengths));
}

void TimingVariation::delay(Time wanted) {
  // Threads that wait for each other would pass a delay back and forth, so delays get only half of the process's time.
  const Time allowed = firstAllowance + (now() - start_) - 2 * Time(delayed_);
  const Time granted = std::min({wanted, longestDelay, allowed});
  if (granted < shortestDelay) return;
  delayed_ += granted.count();
  const timespec duration{.tv_sec = 0, .tv_nsec = granted.count()};
  kernel(SYS_nanosleep, &duration, nullptr);
}

}  // namespace ridgeline::counting
