// Clock replay: in a later run the program reads the clock values that it read in the first, so work that depends on
// the clock is the same in both.
#pragma once

#include <array>
#include <cstdint>
#include <ctime>
#include <optional>

#include "probe/replay/log/thread_log.hpp"

namespace ridgeline::probe {

/// The kernel's clock ids stand for themselves.
enum class Clock : std::uint8_t {
  lastOfKernel = CLOCK_TAI,
  timeOfDay,
  milliseconds,
  seconds,
  cpuTicks,
  userTime,
  systemTime,
  userTicks,
  systemTicks,
  elapsedTicks,
  nodePerformance,
  openMp,
  mpi
};

inline constexpr std::size_t clockCount = static_cast<std::size_t>(Clock::mpi) + 1;

/// The clocks as one thread sees them.
class ClockReplay {
 public:
  /// What the program gets where the clock says `real`, in nanoseconds. Where the log has no value, the clock goes on
  /// from the last one at its true pace, and the thread's record says so.
  std::uint64_t read(ThreadLog& log, Clock clock, const void* caller, std::uint64_t real);

  /// A runtime read the clock, so a deadline that follows is in real time.
  void passedThrough() { latest_.reset(); }

  /// The thread is about to wait until a deadline. Returns how far the clock that it last read is behind the real one.
  /// The reads just before and after a wait only serve its time-out, so it is no fault if the log lacks them.
  std::int64_t beginWait(ThreadLog& log);

  /// The thread is about to try a semaphore, or to poll descriptors. In Python, these count as waits too.
  void beginLock(ThreadLog& log);
  void beginPoll(ThreadLog& log);

 private:
  struct ClockState {
    /// The latest value that the program got.
    std::uint64_t floor = 0;
    /// The real value minus the program's, modulo 2^64.
    std::uint64_t lag = 0;
  };

  struct Read {
    Clock clock;
    std::uint64_t floorBefore;
  };

  void discountLatestRead(ThreadLog& log);
  std::uint64_t replay(ThreadLog& log, Clock clock, std::uint32_t site, std::uint64_t real);
  ClockState& stateOf(Clock clock) { return states_[static_cast<std::size_t>(clock)]; }

  bool hasWaited_ = false;
  std::optional<Read> latest_;
  std::array<ClockState, clockCount> states_{};
};

}  // namespace ridgeline::probe
