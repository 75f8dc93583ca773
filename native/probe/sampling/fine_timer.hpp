#pragma once

#include <cstdint>

#include "probe/counters/checked_descriptor.hpp"

namespace ridgeline::probe {

/// Signals the calling thread between the scheduler's ticks, where perf_event_open is allowed. It only fires
/// while the thread is in user mode, so it interrupts no system call. A signal handler may use it.
class FineTimer {
 public:
  /// False where there is no such timer, or where it would not be harmless.
  bool start(int signal);
  void stop();
  [[nodiscard]] bool isRunning() const { return descriptor_ != nullptr; }

  /// The nanoseconds of CPU time between two signals.
  [[nodiscard]] std::uint64_t period() const { return period_; }

  /// After each of its signals. The kernel gets leave for only a few at a time, so that they cannot pile up in a
  /// thread that has blocked them with a raw system call.
  void acknowledge();

  /// While the process has one thread. With more, the kernel takes some 20 ms to extend the table of descriptors.
  static void reserveDescriptors();

  /// In the child of a fork: closes the timers of the parent's threads.
  static void abandonAll();

 private:
  CheckedDescriptor* descriptor_ = nullptr;
  std::size_t slot_ = 0;
  std::uint64_t period_ = 0;
  unsigned signals_ = 0;
};

}  // namespace ridgeline::probe
