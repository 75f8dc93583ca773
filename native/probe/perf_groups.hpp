#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "probe/arena.hpp"
#include "probe/sample.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// One thread's perf events. The descriptors live in the program's table, so the program may close them and reuse
/// their numbers at any time: each is checked against the kernel's id of its event before it is used.
class PerfGroups {
 public:
  /// On the thread to be counted.
  void open(const protocol::Plan& plan, Arena& arena);
  void close();

  /// From any thread. Returns false if the program has closed a descriptor.
  bool read(const protocol::Plan& plan, Sample& sample) const;

 private:
  struct Event {
    std::atomic<int> descriptor;
    std::atomic<std::uint64_t> id;
  };

  static int checkedDescriptor(const Event& event);
  bool openGroup(const protocol::Plan& plan, std::size_t group);
  bool readGroup(const protocol::Plan& plan, std::size_t group, Sample& sample) const;

  /// By counter.
  std::span<Event> events_;
  protocol::Health unopened_;
  std::atomic<std::uint32_t> epoch_ = 0;
};

/// The bits of the plan's perf counters.
std::uint64_t perfCounters(const protocol::Plan& plan);

}  // namespace ridgeline::probe
