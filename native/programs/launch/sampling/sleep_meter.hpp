#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

#include "unwind/registers.hpp"

namespace ridgeline::launch {

/// Finds out whether a thread sleeps, and where, from its files in /proc. The thread is neither stopped nor woken.
class SleepMeter {
 public:
  struct Sleep {
    /// Only the program counter and the stack pointer are known.
    unwind::Registers registers;
    /// The time asleep that this look stands for.
    std::uint64_t nanoseconds = 0;
    /// Whether the thread has not run since the last look that found it asleep.
    bool isSameAsBefore = false;
  };

  SleepMeter(pid_t process, pid_t task);

  /// Returns nothing for a thread that runs or waits for a CPU, and where the system forbids the look.
  std::optional<Sleep> look();
  /// Whether the thread has not run since the last look.
  [[nodiscard]] bool isStillAsleep() const;
  [[nodiscard]] bool hasEnded() const { return hasEnded_; }

 private:
  /// The scheduler's account of a thread. A kernel that keeps none leaves it at 0.
  struct Account {
    /// The nanoseconds on a CPU and waiting for one.
    std::uint64_t runnable = 0;
    std::uint64_t turns = 0;
  };

  [[nodiscard]] Account readAccount() const;

  pid_t process_;
  pid_t task_;
  std::uint64_t lookedAt_;
  /// The thread's time up to here, less its runnable time, is given to samples or lies before the first look.
  std::uint64_t settled_;
  std::uint64_t turns_ = 0;
  bool hasEnded_ = false;
};

}  // namespace ridgeline::launch
