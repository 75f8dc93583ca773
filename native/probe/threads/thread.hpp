#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "probe/counters/thread_counters.hpp"
#include "probe/markers/descendants.hpp"
#include "probe/markers/region.hpp"
#include "probe/replay/clocks/clock_replay.hpp"
#include "probe/threads/pin_slots.hpp"
#include "probe/threads/usage_log.hpp"

namespace ridgeline::probe {

class Process;

/// What the probe knows of one of the program's threads. It outlives the thread, for regions that are still open.
struct Thread {
  Process& process;
  std::uint32_t index;
  Thread* creator;
  protocol::ThreadRecord& record;
  protocol::TallyRecord& lifetime;
  ThreadCounters counters;
  /// Room for a snapshot that is needed only for a moment.
  Snapshot scratch;
  ThreadLog replayLog;
  ClockReplay clocks{};
  protocol::Role role = protocol::Role::worker;
  SlotLease lease{};
  UsageLog usage{};

  /// The next thread in order of creation.
  std::atomic<Thread*> next = nullptr;
  void* (*routine)(void*) = nullptr;
  void* argument = nullptr;
  /// An address near the base of the stack, from which a caller's depth is measured.
  std::uintptr_t stackBase = 0;

  /// The nanoseconds that the thread has spent in calls of MPI.
  std::uint64_t mpiTime = 0;

  /// Set inside a marker, so that a signal handler's marker backs off.
  bool busy = false;
  Table<RegionState> regionStates{};
  /// Region states by the address of the region's name: a guess that saves hashing, and is always checked by content.
  std::array<RegionState*, 32> recent{};
  Descendants descendants{};
  ThreadNesting nesting{};
};

/// Null in a thread that the probe has not met yet.
[[gnu::tls_model("initial-exec")]] extern constinit thread_local Thread* currentThread;

}  // namespace ridgeline::probe
