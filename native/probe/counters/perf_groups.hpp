#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "perf/user_reads.hpp"
#include "probe/arena.hpp"
#include "probe/counters/checked_descriptor.hpp"
#include "probe/counters/snapshot.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// How often a process has switched between the plan's sets of events.
using SwitchCount = std::atomic<std::uint64_t>;

/// One thread's perf events.
class PerfGroups {
 public:
  // The thread that is to be counted calls these two.
  void open(const protocol::Plan& plan, Arena& arena, const SwitchCount& switches);
  void close();

  /// The child of a fork calls this, since it inherits the descriptors but not their mapped pages.
  void abandon();

  /// From any thread: enables the current set of events, and disables the others.
  void enableCurrentSet(const protocol::Plan& plan, const SwitchCount& switches) const;

  /// Only the counted thread may read `inUserSpace`. Returns false if the program has closed a descriptor.
  bool read(const protocol::Plan& plan, bool inUserSpace, Snapshot& snapshot) const;

 private:
  struct Event {
    CheckedDescriptor checked;
    perf::UserPage page;
  };

  bool openGroup(const protocol::Plan& plan, std::uint64_t members);
  bool readPages(const protocol::Plan& plan, std::size_t group, std::uint64_t members, Snapshot& snapshot) const;
  bool askKernel(const protocol::Plan& plan, std::size_t group, std::uint64_t members, Snapshot& snapshot) const;

  /// By counter.
  std::span<Event> events_;
  protocol::Health unopened_;
  std::atomic<std::uint32_t> epoch_ = 0;
};

/// The bits of the plan's perf counters.
std::uint64_t perfCounters(const protocol::Plan& plan);

}  // namespace ridgeline::probe
