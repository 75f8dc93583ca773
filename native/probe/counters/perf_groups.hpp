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
using Turn = std::atomic<std::uint64_t>;

/// One thread's perf events.
class PerfGroups {
 public:
  // On the thread to be counted.
  void open(const protocol::Plan& plan, Arena& arena, const Turn& turn);
  void close();

  /// In the child of a fork, which has the descriptors but not the pages.
  void abandon();

  /// From any thread: lets only the set count whose turn it is.
  void follow(const protocol::Plan& plan, const Turn& turn) const;

  /// Only the counted thread may read `inUserSpace`. Returns false if the program has closed a descriptor.
  bool read(const protocol::Plan& plan, bool inUserSpace, Sample& sample) const;

 private:
  struct Event {
    KeptEvent kept;
    counters::UserPage page;
  };

  bool openGroup(const protocol::Plan& plan, std::uint64_t members);
  bool readPages(const protocol::Plan& plan, std::size_t group, std::uint64_t members, Sample& sample) const;
  bool askKernel(const protocol::Plan& plan, std::size_t group, std::uint64_t members, Sample& sample) const;

  /// By counter.
  std::span<Event> events_;
  protocol::Health unopened_;
  std::atomic<std::uint32_t> epoch_ = 0;
};

/// The bits of the plan's perf counters.
std::uint64_t perfCounters(const protocol::Plan& plan);

}  // namespace ridgeline::probe
