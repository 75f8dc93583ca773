#include "backend/counters/open_checks.hpp"

#include <sys/ioctl.h>

#include <cerrno>
#include <future>
#include <memory>
#include <vector>

#include "perf/perf_event.hpp"
#include "perf/socket_opener.hpp"
#include "perf/user_reads.hpp"
#include "protocol/cpu_mask.hpp"

namespace ridgeline::counters {
namespace {

using protocol::Counter;

constexpr Counter cpuClock{.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_CPU_CLOCK};

int errorOf(const Descriptor& opened) { return opened ? 0 : errno; }

struct Attempt {
  int error = 0;
  bool ran = false;
};

Attempt attempt(std::span<const Counter> group) {
  std::vector<Descriptor> open;
  open.reserve(group.size());
  for (const Counter& counter : group) {
    if (!open.emplace_back(perf::openInGroup(counter, open.empty() ? -1 : open.front().get()))) return {.error = errno};
  }
  perf::GroupReply reply{};
  ioctl(open.front().get(), PERF_EVENT_IOC_ENABLE, PERF_IOC_FLAG_GROUP);
  open.front().read(&reply, sizeof reply);
  return {.ran = reply.running > 0};
}

/// On a hybrid CPU, an event only runs on its own kind of core. So `check` is made by a thread that is pinned to one.
template <typename Check>
auto whereItRuns(const Counter& counter, Check check) {
  const auto search = [&] {
    cpu_set_t allowed{};
    sched_getaffinity(0, sizeof allowed, &allowed);
    for (std::uint16_t cpu = 0; cpu < CPU_SETSIZE; ++cpu) {
      if (!CPU_ISSET(cpu, &allowed) || !protocol::CpuMask({&cpu, 1}).applyTo(0)) continue;
      if (const Attempt alone = attempt({&counter, 1}); alone.ran || alone.error != 0) break;
    }
    return check();
  };
  return std::async(std::launch::async, search).get();
}

/// The kernel accepts any group that would fit an empty PMU, though the NMI watchdog may keep a counter for good.
int tryHere(std::span<const Counter> group) {
  const Attempt whole = attempt(group);
  if (whole.error != 0) return whole.error;
  return !whole.ran && group.size() > 1 && attempt(group.first(1)).ran ? ENOSPC : 0;
}

int tryGroup(std::span<const Counter> group) {
  return group.front().ofCoreKind ? whereItRuns(group.front(), [&] { return tryHere(group); }) : tryHere(group);
}

bool readsInUserSpace(const Counter& counter) {
  const Descriptor event = perf::openInGroup(counter, -1);
  perf::UserPage page;
  page.map(event.get());
  ioctl(event.get(), PERF_EVENT_IOC_ENABLE, 0);
  protocol::Total total;
  const bool reads = page.read(total, false);
  page.unmap();
  return reads;
}

}  // namespace

OpenChecks openChecksOfThisKernel() {
  return {tryGroup, [opener = std::make_shared<perf::SocketOpener>()](const protocol::SocketCounter& counter) {
            return errorOf(opener->open(counter));
          }};
}

int tryWholeCpu(int cpu) { return errorOf(perf::openEvent(perf::attributesOf(cpuClock), {-1, cpu})); }

int tryProcess(int process) { return errorOf(perf::openEvent(perf::attributesOf(cpuClock), {process, -1})); }

bool offersUserReads() {
  static constexpr Counter instructions{.type = PERF_TYPE_HARDWARE, .config = PERF_COUNT_HW_INSTRUCTIONS};
  return whereItRuns(instructions, [] { return readsInUserSpace(instructions); });
}

}  // namespace ridgeline::counters
