#pragma once

#include <csignal>

#include "probe/sampling/call_path.hpp"
#include "probe/sampling/fine_timer.hpp"
#include "probe/sampling/tick_timer.hpp"
#include "probe/threads/thread.hpp"

namespace ridgeline::probe {

/// One thread's timers, and the time that each of their signals stands for. Only that thread uses it.
class ThreadSampler {
 public:
  ThreadSampler(Thread& thread, PathFinder& paths);

  /// Starts the timers, or moves them to another signal. Like `stop`, it must not be interrupted by `onSignal`.
  void start(int signal);
  void stop();
  [[nodiscard]] int signal() const { return signal_; }

  void onSignal(const siginfo_t& info, const ucontext_t& context);

  /// Leaves the thread to the ticks, and returns whether it ever had the finer timer.
  bool giveUpFineTimer();

 private:
  void addTick();
  void addFineSignal();
  void startFineTimer();
  /// While both timers run, each signal stands for a fixed time. This nudges that towards the thread's exact CPU time.
  std::uint64_t settle(double nominal);
  void record(const ucontext_t& context);

  Thread& thread_;
  PathFinder& paths_;
  int signal_ = 0;
  TickTimer ticks_;
  FineTimer fine_;
  bool hasTriedFine_ = false;
  bool hasHadFine_ = false;
  CpuTimes atStart_;
  CpuTimes atLastTick_;
  /// While both timers run: the part of the user time that the ticks' samples stand for.
  double shareOfTicks_ = 0;
  /// While both timers run: the CPU time that no signal has stood for. It may be negative.
  double owed_ = 0;
  /// The user time that the ticks have found since the finer timer's last signal.
  std::uint64_t unsignalled_ = 0;
  /// The time that no sample stands for yet.
  std::uint64_t user_ = 0;
  std::uint64_t kernel_ = 0;
  /// The signals to let pass, to make up for the time that a deep stack took to unwind.
  std::size_t signalsToSkip_ = 0;
  protocol::ThreadHistory history_;
};

}  // namespace ridgeline::probe
