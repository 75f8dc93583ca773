#pragma once

#include <cstdint>

#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// A miss is a clock value or a seed that a thread asks for in a later run, and that the log of the first run lacks.
/// The thread's record shows the time of the earliest miss that counts. What
/// the thread does next may show that a value decided nothing, so a miss can be provisional.
class ReplayMisses {
 public:
  explicit ReplayMisses(protocol::ThreadRecord& record) : record_(record) {}

  void note();

  /// A clock value that may serve only a time-out. The miss counts once more than `graceReads` reads have followed.
  void noteClock(int graceReads);
  void countClockRead();
  void withdrawClock();

  /// A seed that may serve only the name of a temporary file. The next file that the thread opens settles it.
  void noteSeed();
  void settleSeed(bool isHarmless);

 private:
  void confirm(std::uint64_t& provisional);
  void publish();

  protocol::ThreadRecord& record_;
  // Times on CLOCK_MONOTONIC, or 0.
  std::uint64_t confirmed_ = 0;
  std::uint64_t clock_ = 0;
  std::uint64_t seed_ = 0;
  int graceReads_ = 0;
};

}  // namespace ridgeline::probe
