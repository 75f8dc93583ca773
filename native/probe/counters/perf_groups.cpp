#include "probe/counters/perf_groups.hpp"

#include <sys/ioctl.h>

#include "perf/scaling.hpp"

namespace ridgeline::probe {

using perf::lowest;
using perf::membersOf;
using protocol::Plan;
using protocol::ReadFailure;

std::uint64_t perfCounters(const Plan& plan) {
  return perf::countersWhere(plan, [](auto& counter) { return counter.method == protocol::Method::perf; });
}

void PerfGroups::open(const Plan& plan, Arena& arena, const SwitchCount& switches) {
  if (plan.groupCount == 0) return;
  if (events_.empty()) {
    auto* events = arena.makeArray<Event>(plan.counterCount);
    if (events == nullptr) {
      fail(unopened_, perfCounters(plan), ReadFailure::openFailed, ENOMEM);
      return;
    }
    events_ = {events, plan.counterCount};
  }
  ++epoch_;
  for (std::size_t group = 0; group < plan.groupCount; ++group) {
    const std::uint64_t members = membersOf(plan, group);
    if (plan.holder == protocol::Holder::launcher && perf::isHardware(plan.counters[lowest(members)])) {
      fail(unopened_, members, ReadFailure::heldByLauncher);
    } else if (!openGroup(plan, members)) {
      fail(unopened_, members, ReadFailure::openFailed, errno);
    }
  }
  enableCurrentSet(plan, switches);
}

bool PerfGroups::openGroup(const Plan& plan, std::uint64_t members) {
  const CheckedDescriptor& leader = events_[lowest(members)].checked;
  for (; members != 0; members &= members - 1) {
    const protocol::Counter& counter = plan.counters[lowest(members)];
    Event& event = events_[lowest(members)];
    if (!event.checked.adopt(perf::openInGroup(counter, leader.descriptor()))) return false;
    // A thread that moves to the other kind of core just before its rdpmc would fault on a counter that is not there.
    const bool mayChangeKind = counter.ofCoreKind && plan.cpuCount == 0;
    if (perf::isHardware(counter) && !mayChangeKind) event.page.map(event.checked.descriptor());
  }
  return true;
}

void PerfGroups::close() {
  for (Event& event : events_) event.page.unmap();
  abandon();
}

void PerfGroups::abandon() {
  for (Event& event : events_) event.checked.close();
}

void PerfGroups::enableCurrentSet(const Plan& plan, const SwitchCount& switches) const {
  if (events_.empty()) return;
  // If another switch comes meanwhile, the loop goes round again. The old set stops first, to make room.
  for (std::uint64_t followed = UINT64_MAX; followed != switches;) {
    followed = switches;
    for (const bool starting : {false, true}) {
      for (std::size_t group = 0; group < plan.groupCount; ++group) {
        if ((plan.sets[group] == followed % plan.setCount) != starting) continue;
        const int leader = events_[lowest(membersOf(plan, group))].checked.descriptor();
        ioctl(leader, starting ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0);
      }
    }
  }
}

bool PerfGroups::read(const Plan& plan, bool inUserSpace, Snapshot& snapshot) const {
  bool intact = true;
  snapshot.epoch = epoch_;
  merge(snapshot.health, unopened_);
  for (std::size_t group = 0; group < plan.groupCount; ++group) {
    const std::uint64_t members = membersOf(plan, group);
    if ((members & unopened_.failedCounters) != 0 || (inUserSpace && readPages(plan, group, members, snapshot)))
      continue;
    intact = askKernel(plan, group, members, snapshot) && intact;
  }
  return intact;
}

bool PerfGroups::readPages(const Plan& plan, std::size_t group, std::uint64_t members, Snapshot& snapshot) const {
  protocol::Total total;
  for (; members != 0; members &= members - 1) {
    if (!events_[lowest(members)].page.read(total, plan.groupCount > 1)) return false;
    snapshot.slots[lowest(members)] = total.value;
  }
  snapshot.slots[enabledSlot(plan, group)] = total.enabled;
  snapshot.slots[runningSlot(plan, group)] = total.running;
  return true;
}

bool PerfGroups::askKernel(const Plan& plan, std::size_t group, std::uint64_t members, Snapshot& snapshot) const {
  perf::GroupReply reply;
  const int leader = events_[lowest(members)].checked.descriptor();
  if (leader < 0 || syscall(SYS_read, leader, &reply, sizeof reply) <= 0 ||
      reply.count != static_cast<std::uint64_t>(std::popcount(members))) {
    fail(snapshot.health, members, ReadFailure::descriptorClosed);
    return false;
  }
  for (std::size_t index = 0; members != 0; members &= members - 1) {
    snapshot.slots[lowest(members)] = reply.values[index++];
  }
  snapshot.slots[enabledSlot(plan, group)] = reply.enabled;
  snapshot.slots[runningSlot(plan, group)] = reply.running;
  return true;
}

}  // namespace ridgeline::probe
