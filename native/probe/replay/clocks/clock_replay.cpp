#include "probe/replay/clocks/clock_replay.hpp"

#include <algorithm>
#include <utility>

#include "probe/replay/python.hpp"

namespace ridgeline::probe {
namespace {

std::uint32_t siteOf(Clock clock, const void* caller) {
  return ((static_cast<std::uint32_t>(clock) + 1) * pageOffsets) + offsetInPage(caller);
}

bool isCpuTime(Clock clock) {
  const auto id = static_cast<clockid_t>(clock);
  return id == CLOCK_PROCESS_CPUTIME_ID || id == CLOCK_THREAD_CPUTIME_ID ||
         (clock >= Clock::cpuTicks && clock <= Clock::systemTicks);
}

/// Python reads the monotonic clock whenever it tries a lock, and its queues, pools and event loops read it a few times
/// around each wait. How often depends on the other threads, so these sites run ahead of the rest or fall behind. A log
/// that overflowed also lacks the program's own values, and gets no such allowance.
bool servesPythonsTimeOuts(const ThreadLog& log, Clock clock) {
  return isPython() && clock == static_cast<Clock>(CLOCK_MONOTONIC) && !log.hasOverflowed();
}

/// `queue.Queue.get` reads the clock twice, and its lock twice more, before the wait begins.
constexpr int pythonGraceReads = 3;

}  // namespace

std::uint64_t ClockReplay::read(ThreadLog& log, Clock clock, const void* caller, std::uint64_t real) {
  const ThreadLog::Access access(log);
  if (!access) return real - stateOf(clock).lag;
  if (log.mode() == protocol::Replay::replay) return replay(log, clock, siteOf(clock, caller), real);
  log.append(siteOf(clock, caller), real);
  return real;
}

void ClockReplay::discountLatestRead(ThreadLog& log) {
  if (!latest_) return;
  stateOf(latest_->clock).floor = latest_->floorBefore;
  log.misses().withdrawClock();
}

std::int64_t ClockReplay::beginWait(ThreadLog& log) {
  if (!latest_) return 0;
  hasWaited_ = true;
  discountLatestRead(log);
  return static_cast<std::int64_t>(stateOf(latest_->clock).lag);
}

void ClockReplay::beginLock(ThreadLog& log) {
  if (isPython()) discountLatestRead(log);
}

void ClockReplay::beginPoll(ThreadLog& log) {
  if (latest_ && servesPythonsTimeOuts(log, latest_->clock)) beginWait(log);
}

std::uint64_t ClockReplay::replay(ThreadLog& log, Clock clock, std::uint32_t site, std::uint64_t real) {
  ClockState& state = stateOf(clock);
  const bool endsWait = std::exchange(hasWaited_, false);
  const std::optional<std::uint64_t> recorded = log.take(site, ThreadLog::Source::thisThread);
  const bool isLenient = servesPythonsTimeOuts(log, clock);
  const std::uint64_t wanted = recorded.value_or(real - state.lag);
  const std::uint64_t value = recorded && isLenient ? wanted : std::max(wanted, state.floor);
  const bool isLost = value != recorded && !endsWait;
  // Deadlines are never in CPU time.
  if (isCpuTime(clock)) {
    if (isLost) log.misses().note();
  } else {
    latest_ = {clock, state.floor};
    log.misses().countClockRead();
    if (isLost) log.misses().noteClock(isLenient ? pythonGraceReads : 0);
  }
  state = {.floor = std::max(value, state.floor), .lag = real - value};
  return value;
}

}  // namespace ridgeline::probe
