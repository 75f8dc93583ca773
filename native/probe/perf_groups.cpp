#include "probe/perf_groups.hpp"

#include <sys/ioctl.h>

#include <algorithm>
#include <bit>

#include "counters/kernel.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Plan;

template <typename Predicate>
std::uint64_t perfCountersWhere(const Plan& plan, Predicate predicate) {
  std::uint64_t bits = 0;
  for (std::size_t index = 0; index < plan.counterCount; ++index) {
    const protocol::Counter& counter = plan.counters[index];
    if (counter.method == protocol::Method::perf && predicate(counter)) bits |= std::uint64_t{1} << index;
  }
  return bits;
}

/// The lowest bit is the leader.
std::uint64_t membersOf(const Plan& plan, std::size_t group) {
  return perfCountersWhere(plan, [&](const protocol::Counter& counter) { return counter.group == group; });
}

std::size_t lowest(std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

/// Leaves the low numbers to the program: select() cannot take others, and a low limit must not run out because of us.
Descriptor moveAside(const Descriptor& descriptor) {
  rlimit limit{};
  if (!descriptor || getrlimit(RLIMIT_NOFILE, &limit) != 0) return {};
  const auto floor = static_cast<int>(std::min<rlim_t>(limit.rlim_cur / 2, FD_SETSIZE));
  return Descriptor(fcntl(descriptor.get(), F_DUPFD_CLOEXEC, floor));
}

}  // namespace

std::uint64_t perfCounters(const Plan& plan) {
  return perfCountersWhere(plan, [](const protocol::Counter&) { return true; });
}

void PerfGroups::open(const Plan& plan, Arena& arena) {
  if (plan.groupCount == 0) return;
  if (events_.empty()) {
    auto* events = arena.makeArray<Event>(plan.counterCount);
    if (events == nullptr) {
      fail(unopened_, perfCounters(plan), protocol::Trouble::openFailed, ENOMEM);
      return;
    }
    events_ = {events, plan.counterCount};
  }
  ++epoch_;
  for (std::size_t group = 0; group < plan.groupCount; ++group) {
    if (!openGroup(plan, group)) fail(unopened_, membersOf(plan, group), protocol::Trouble::openFailed, errno);
  }
}

bool PerfGroups::openGroup(const Plan& plan, std::size_t group) {
  int leader = -1;
  for (std::uint64_t members = membersOf(plan, group); members != 0; members &= members - 1) {
    Descriptor descriptor = moveAside(counters::openInGroup(plan.counters[lowest(members)], leader));
    std::uint64_t id = 0;
    if (!descriptor || ioctl(descriptor.get(), PERF_EVENT_IOC_ID, &id) != 0) return false;
    if (leader < 0) leader = descriptor.get();
    events_[lowest(members)].descriptor = descriptor.release();
    events_[lowest(members)].id = id;
  }
  return ioctl(leader, PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP) == 0;
}

void PerfGroups::close() {
  for (Event& event : events_) {
    const Descriptor closing(checkedDescriptor(event));
    event.id = 0;
  }
}

int PerfGroups::checkedDescriptor(const Event& event) {
  const std::uint64_t expected = event.id;
  const int descriptor = event.descriptor;
  std::uint64_t id = 0;
  return expected != 0 && ioctl(descriptor, PERF_EVENT_IOC_ID, &id) == 0 && id == expected ? descriptor : -1;
}

bool PerfGroups::read(const Plan& plan, Sample& sample) const {
  bool intact = true;
  sample.epoch = epoch_;
  merge(sample.health, unopened_);
  for (std::size_t group = 0; group < plan.groupCount; ++group) intact = readGroup(plan, group, sample) && intact;
  return intact;
}

bool PerfGroups::readGroup(const Plan& plan, std::size_t group, Sample& sample) const {
  std::uint64_t members = membersOf(plan, group);
  if ((members & unopened_.failedCounters) != 0) return true;
  // The layout of PERF_FORMAT_GROUP with both times.
  struct {
    std::uint64_t count;
    std::uint64_t enabled;
    std::uint64_t running;
    std::array<std::uint64_t, protocol::maxCounters> values;
  } reply;
  const int leader = checkedDescriptor(events_[lowest(members)]);
  if (leader < 0 || syscall(SYS_read, leader, &reply, sizeof reply) <= 0 ||
      reply.count != static_cast<std::uint64_t>(std::popcount(members))) {
    fail(sample.health, members, protocol::Trouble::descriptorClosed);
    return false;
  }
  for (std::size_t index = 0; members != 0; members &= members - 1)
    sample.slots[lowest(members)] = reply.values[index++];
  sample.slots[enabledSlot(plan, group)] = reply.enabled;
  sample.slots[runningSlot(plan, group)] = reply.running;
  return true;
}

}  // namespace ridgeline::probe
