#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string_view>

namespace ridgeline::counting {

/// Set in a confirmation: a further counting pass that shows whether timing decides the program's work.
inline constexpr std::string_view varyTimingVariable = "RIDGELINE_VARY_TIMING";

/// Delays threads so that races end differently than in the first counting pass. A scheduler could cause the same
/// delays, so a program whose work does not depend on timing is not affected.
class TimingVariation {
 public:
  using Time = std::chrono::nanoseconds;

  /// An update that one thread has made this often is worth interrupting.
  static constexpr std::uint32_t frequentUpdate = 256;

  TimingVariation();

  /// A thread that reaches new code after a long time in known code has finished something: a loop, a sleep or a wait.
  /// It may be about to tell another thread so, and is held back for twice as long.
  ///
  /// `lastNewCode` belongs to the calling thread, and starts as zero.
  void reachNewCode(Time& lastNewCode);

  /// The thread has loaded a variable and is about to store it. Unless a lock protects the variable, the store will
  /// undo what other threads do to it during the delay.
  void interruptUpdate();

 private:
  void delay(Time wanted);

  Time start_;
  /// The sum of all threads' delays.
  std::atomic<Time::rep> delayed_{0};
  std::atomic<int> interruptions_{0};
};

}  // namespace ridgeline::counting
