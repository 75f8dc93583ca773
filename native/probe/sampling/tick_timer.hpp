#pragma once

#include <cstdint>
#include <ctime>

namespace ridgeline::probe {

/// The calling thread's CPU time, in nanoseconds.
struct CpuTimes {
  std::uint64_t exact = 0;
  /// The kernel adds a whole tick to one of these two, by the mode in which the tick finds the thread.
  std::uint64_t user = 0;
  std::uint64_t kernel = 0;

  static CpuTimes read();
};

/// Signals the calling thread at each of the scheduler's ticks that finds it running. That needs no privilege, and the
/// signal never interrupts a system call.
class TickTimer {
 public:
  /// On failure, errno has the cause.
  bool start(int signal);
  void stop();

  /// From now on, new timers signal only at ticks in user mode. Returns false if that was so already.
  static bool keepToUserMode();
  /// Whether it was started before `keepToUserMode`.
  [[nodiscard]] bool isOutdated() const;

  /// The nanoseconds between two ticks.
  static std::uint64_t period();

 private:
  int id_ = -1;
  clockid_t clock_ = 0;
};

}  // namespace ridgeline::probe
