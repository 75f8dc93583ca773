#include "probe/sampling/fine_timer.hpp"

#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/utsname.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

constexpr unsigned signalsPerLeave = 32;

/// Each timer takes one of the program's descriptors. A process with more threads than this has samples enough.
struct Slot {
  std::atomic<bool> isTaken = false;
  CheckedDescriptor descriptor;
};
constinit std::array<Slot, 64> slots;

/// The timer's interrupt leaves the signal to a second interrupt. If that came late, the thread could be in a system
/// call by then. An x86 CPU takes it before it returns to the program, but a real-time kernel hands it to a thread.
bool signalsAtOnce() {
#ifdef __x86_64__
  utsname system;
  if (syscall(SYS_uname, &system) != 0) return false;
  for (const char* letter = system.version; *letter != '\0'; ++letter) {
    if (letter[0] == '_' && letter[1] == 'R' && letter[2] == 'T') return false;
  }
  return true;
#else
  return false;
#endif
}

/// The first version of `perf_event_attr`. The headers of old systems lack a flag that is needed here.
struct Attributes {
  static constexpr std::uint64_t disabled = 1U << 0U;
  static constexpr std::uint64_t excludeKernel = 1U << 5U;
  static constexpr std::uint64_t excludeHypervisor = 1U << 6U;
  /// A child may still hold the descriptor, and the next program has no handler yet. Kernels before 5.13 refuse it.
  static constexpr std::uint64_t removeOnExec = std::uint64_t{1} << 36U;

  std::uint32_t type = PERF_TYPE_SOFTWARE;
  std::uint32_t size = PERF_ATTR_SIZE_VER0;
  std::uint64_t config = PERF_COUNT_SW_CPU_CLOCK;
  std::uint64_t period = 0;
  std::uint64_t sampleType = 0;
  std::uint64_t readFormat = 0;
  std::uint64_t flags = excludeKernel | excludeHypervisor | removeOnExec;
  std::array<std::uint64_t, 2> unused{};
};
static_assert(sizeof(Attributes) == PERF_ATTR_SIZE_VER0);

Descriptor openEvent(std::uint64_t period, bool isEnabled) {
  Attributes attributes{.period = period};
  if (!isEnabled) attributes.flags |= Attributes::disabled;
  return Descriptor(syscall(SYS_perf_event_open, &attributes, 0, -1, -1, PERF_FLAG_FD_CLOEXEC));
}

/// The longest that the thread is kept from running, in the next nanoseconds.
std::uint64_t longestPauseWithin(std::uint64_t duration) {
  std::uint64_t longest = 0;
  for (std::uint64_t last = now(), end = last + duration; last < end;) {
    const std::uint64_t time = now();
    longest = std::max(longest, time - std::exchange(last, time));
  }
  return longest;
}

/// A timer's interrupt takes 2 microseconds on some machines, and over 20 in some virtual ones. So this times a few,
/// and chooses the period at which samples take 2% of the time. It returns 0 if the kernel refuses the event.
std::uint64_t measurePeriod() {
  constexpr std::uint64_t trialPeriod = 80'000;
  const Descriptor event = openEvent(trialPeriod, true);
  if (!event) return 0;
  std::array<std::uint64_t, 3> pauses{};
  for (std::uint64_t& pause : pauses) pause = longestPauseWithin(trialPeriod);
  const std::uint64_t median = std::clamp(pauses[0], std::min(pauses[1], pauses[2]), std::max(pauses[1], pauses[2]));
  // An interrupt takes longer when its code has left the caches. The signal takes a second one, and then its handler.
  constexpr std::uint64_t handlerNanoseconds = 10'000;
  const std::uint64_t wanted = 50 * ((3 * median) + handlerNanoseconds);
  // None is a simple fraction of a millisecond, so none keeps step with the tick or with a program's own timers.
  static constexpr std::array<std::uint64_t, 6> periods{613'007, 853'007, 1'187'003, 1'657'001, 2'311'007, 3'229'007};
  return *std::lower_bound(periods.begin(), periods.end() - 1, wanted);
}

/// The first threads that ask each measure it, and the child of a fork inherits it.
std::uint64_t periodOfProcess() {
  constexpr std::uint64_t unknown = UINT64_MAX;
  static constinit std::atomic<std::uint64_t> period = unknown;
  if (period == unknown) period = signalsAtOnce() ? measurePeriod() : 0;
  return period;
}

bool open(CheckedDescriptor& descriptor, std::uint64_t period, int signal) {
  if (!descriptor.adopt(openEvent(period, false))) return false;
  const f_owner_ex owner{F_OWNER_TID, static_cast<pid_t>(syscall(SYS_gettid))};
  const int number = descriptor.descriptor();
  return syscall(SYS_fcntl, number, F_SETOWN_EX, &owner) == 0 &&
         syscall(SYS_fcntl, number, F_SETSIG, long{signal}) == 0 &&
         syscall(SYS_fcntl, number, F_SETFL, long{O_ASYNC}) == 0 &&
         syscall(SYS_ioctl, number, PERF_EVENT_IOC_REFRESH, 2L * signalsPerLeave) == 0;
}

}  // namespace

bool FineTimer::start(int signal) {
  period_ = periodOfProcess();
  if (period_ == 0) return false;
  for (slot_ = 0; slot_ < slots.size(); ++slot_) {
    if (slots[slot_].isTaken.exchange(true)) continue;
    descriptor_ = &slots[slot_].descriptor;
    signals_ = 0;
    if (!open(*descriptor_, period_, signal)) stop();
    break;
  }
  return isRunning();
}

void FineTimer::stop() {
  CheckedDescriptor* descriptor = std::exchange(descriptor_, nullptr);
  if (descriptor == nullptr) return;
  // A child that has not yet closed its copy would keep the timer going.
  syscall(SYS_ioctl, descriptor->descriptor(), PERF_EVENT_IOC_DISABLE, 0L);
  descriptor->close();
  slots[slot_].isTaken = false;
}

void FineTimer::acknowledge() {
  if (++signals_ % signalsPerLeave != 0) return;
  syscall(SYS_ioctl, descriptor_->descriptor(), PERF_EVENT_IOC_REFRESH, long{signalsPerLeave});
}

void FineTimer::reserveDescriptors() {
  CheckedDescriptor placeholder;
  if (placeholder.adopt(Descriptor::open("/", O_PATH))) placeholder.close();
}

void FineTimer::abandonAll() {
  for (Slot& slot : slots) {
    if (slot.isTaken.exchange(false)) slot.descriptor.close();
  }
}

}  // namespace ridgeline::probe
