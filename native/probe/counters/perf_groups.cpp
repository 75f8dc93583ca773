#include "probe/counters/perf_groups.hpp"

#include <sys/ioctl.h>

#include "perf/scaling.hpp"

namespace ridgeline::probe {

using counters::lowest;
using counters::membersOf;
using protocol::Plan;
using protocol::Trouble;

std::uint64_t perfCounters(const Plan& plan) {
  return counters::countersWhere(plan, [](auto& counter) { return counter.method == protocol::Method::perf; });
}

void PerfGroups::open(const Plan& plan, Arena& arena, const Turn& turn) {
  if (plan.groupCount == 0) return;
  if (events_.empty()) {
    auto* events = arena.makeArray<Event>(plan.counterCount);
    if (events == nullptr) {
      fail(unopened_, perfCounters(plan), Trouble::openFailed, ENOMEM);
      return;
    }
    events_ = {events, plan.counterCount};
  }
  ++epoch_;
  for (std::size_t group = 0; group < plan.groupCount; ++group) {
    const std::uint64_t members = membersOf(plan, group);
    if (plan.holder == protocol::Holder::launcher && counters::isHardware(plan.counters[lowest(members)])) {
      fail(unopened_, members, Trouble::heldByLauncher);
    } else if (!openGroup(plan, members)) {
      fail(unopened_, members, Trouble::openFailed, errno);
    }
  }
  follow(plan, turn);
}

bool PerfGroups::openGroup(const Plan& plan, std::uint64_t members) {
  const KeptEvent& leader = events_[lowest(members)].kept;
  for (; members != 0; members &= members - 1) {
    const protocol::Counter& counter = plan.counters[lowest(members)];
    Event& event = events_[lowest(members)];
    if (!event.kept.keep(counters::openInGroup(counter, leader.descriptor()))) return false;
    // A thread that moves to the other kind of core just before its rdpmc would fault on a counter that is not there.
    const bool mayChangeKind = counter.ofCoreKind && plan.cpuCount == 0;
    if (counters::isHardware(counter) && !mayChangeKind) event.page.map(event.kept.descriptor());
  }
  return true;
}

void PerfGroups::close() {
  for (Event& event : events_) event.page.unmap();
  abandon();
}

void PerfGroups::abandon() {
  for (Event& event : events_) event.kept.close();
}

void PerfGroups::follow(const Plan& plan, const Turn& turn) const {
  if (events_.empty()) return;
  // Whoever acts on a turn that has passed meanwhile goes round again. The old set stops first, to make room.
  for (std::uint64_t followed = UINT64_MAX; followed != turn;) {
    followed = turn;
    for (const bool starting : {false, true}) {
      for (std::size_t group = 0; group < plan.groupCount; ++group) {
        if ((plan.sets[group] == followed % plan.setCount) != starting) continue;
        const int leader = events_[lowest(membersOf(plan, group))].kept.descriptor();
        ioctl(leader, starting ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0);
      }
    }
  }
}

bool PerfGroups::read(const Plan& plan, bool inUserSpace, Sample& sample) const {
  bool intact = true;
  sample.epoch = epoch_;
  merge(sample.health, unopened_);
  for (std::size_t group = 0; group < plan.groupCount; ++group) {
    const std::uint64_t members = membersOf(plan, group);
    if ((members & unopened_.failedCounters) != 0 || (inUserSpace && readPages(plan, group, members, sample))) continue;
    intact = askKernel(plan, group, members, sample) && intact;
  }
  return intact;
}

bool PerfGroups::readPages(const Plan& plan, std::size_t group, std::uint64_t members, Sample& sample) const {
  protocol::Total total;
  for (; members != 0; members &= members - 1) {
    if (!events_[lowest(members)].page.read(total, plan.groupCount > 1)) return false;
    sample.slots[lowest(members)] = total.value;
  }
  sample.slots[enabledSlot(plan, group)] = total.enabled;
  sample.slots[runningSlot(plan, group)] = total.running;
  return true;
}

bool PerfGroups::askKernel(const Plan& plan, std::size_t group, std::uint64_t members, Sample& sample) const {
  counters::GroupReply reply;
  const int leader = events_[lowest(members)].kept.descriptor();
  if (leader < 0 || syscall(SYS_read, leader, &reply, sizeof reply) <= 0 ||
      reply.count != static_cast<std::uint64_t>(std::popcount(members))) {
    fail(sample.health, members, Trouble::descriptorClosed);
    return false;
  }
  for (std::size_t index = 0; members != 0; members &= members - 1) {
    sample.slots[lowest(members)] = reply.values[index++];
  }
  sample.slots[enabledSlot(plan, group)] = reply.enabled;
  sample.slots[runningSlot(plan, group)] = reply.running;
  return true;
}

}  // namespace ridgeline::probe
