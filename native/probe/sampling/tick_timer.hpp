#pragma once

#include <cstdint>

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

  /// The nanoseconds between two ticks.
  static std::uint64_t period();

 private:
  int id_ = -1;
};

}  // namespace ridgeline::probe
