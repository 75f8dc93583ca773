// Clock replay: in the counting pass the program reads the clock values that it read in the timed pass, so work that
// depends on the clock is the same in both.
#pragma once

#include <array>
#include <cstdint>
#include <ctime>
#include <optional>

#include "probe/replay/clock_log.hpp"
#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// The kernel's clock ids stand for themselves.
enum class Clock : std::uint8_t {
  lastOfKernel = CLOCK_TAI,
  timeOfDay,
  seconds,
  ticks,
  userTime,
  systemTime,
  openMp,
  mpi
};

inline constexpr std::size_t clockCount = static_cast<std::size_t>(Clock::mpi) + 1;

/// One thread's side of the log. Each place in the code gets its own values back in their order, so one that reads more
/// often than before, such as a time-out, does not put the others out of step.
class ClockReplay {
 public:
  ClockReplay(ClockLog& log, std::uint32_t thread, protocol::ThreadRecord& record)
      : log_(log), thread_(thread), record_(record) {}

  /// What the program gets where the clock says `real`, in nanoseconds. Where the log has no value, the clock goes on
  /// from the last one at its true pace, and the thread's record says so. It never goes back.
  std::uint64_t read(Clock clock, const void* caller, std::uint64_t real);

  /// A runtime read the clock, so a deadline that follows is in real time.
  void passedThrough() { latest_.reset(); }

  /// The thread is about to wait until a deadline. Returns how far the clock that it last read is behind the real one.
  /// The reads just before and after a wait only serve its time-out, so it is no fault if the log lacks them.
  std::int64_t beginWait();

 private:
  struct Cursor {
    std::uint32_t site = 0;
    std::uint32_t chunk = 0;
    std::uint32_t entry = 0;
    std::uint32_t reads = 0;
  };

  struct Course {
    std::uint64_t floor = 0;
    /// The real value minus the program's, modulo 2^64.
    std::uint64_t lag = 0;
  };

  /// The latest read, and what it changed.
  struct Read {
    Clock clock;
    std::uint64_t floorBefore;
    std::uint64_t lostAtBefore;
  };

  void record(std::uint32_t site, std::uint64_t value);
  std::uint64_t replay(Clock clock, std::uint32_t site, std::uint64_t real);
  std::optional<std::uint64_t> take(std::uint32_t site);
  Cursor* cursorOf(std::uint32_t site);
  Course& courseOf(Clock clock) { return courses_[static_cast<std::size_t>(clock)]; }

  ClockLog& log_;
  std::uint32_t thread_;
  protocol::ThreadRecord& record_;
  /// Set inside `read`, so that a signal handler's read backs off.
  bool busy_ = false;
  bool hasWaited_ = false;
  ClockLog::Chunk* chunk_ = nullptr;
  std::optional<Read> latest_;
  std::array<Course, clockCount> courses_{};
  std::array<Cursor, 256> cursors_{};
};

}  // namespace ridgeline::probe
