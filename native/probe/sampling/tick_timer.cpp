#include "probe/sampling/tick_timer.hpp"

#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <utility>

#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

// The kernel's ids for the calling thread's CPUCLOCK_PROF and CPUCLOCK_VIRT.
constexpr clockid_t userAndKernelTicks = -4;
constexpr clockid_t userTicks = -3;

/// Less than any tick, and a prime. If a tick is 2, 4 or 8 intervals long, the kernel moves the timer on to the present
/// time and not beyond, so it also expires at the next tick that does not advance its clock.
constexpr long intervalNanoseconds = 499'979;

unsigned takeNumber(const char*& text) {
  unsigned number = 0;
  for (; *text >= '0' && *text <= '9'; ++text) number = (10 * number) + static_cast<unsigned>(*text - '0');
  if (*text == '.') ++text;
  return number;
}

/// With CONFIG_POSIX_CPU_TIMERS_TASK_WORK, a timer that expires in a system call sends its signal only when the call
/// returns. Without it, the signal comes at once, and a call that is about to sleep fails with EINTR.
bool defersSignals() {
#ifdef __aarch64__
  constexpr std::pair firstVersion{5U, 16U};
#else
  constexpr std::pair firstVersion{5U, 10U};
#endif
  utsname system;
  if (syscall(SYS_uname, &system) != 0) return false;
  const char* release = system.release;
  const unsigned major = takeNumber(release);
  return std::pair{major, takeNumber(release)} >= firstVersion;
}

/// It is 0 until the first timer is started.
constinit std::atomic<clockid_t> clockForTimers = 0;

/// An older kernel gets the clock that only a tick in user mode advances.
clockid_t chooseClock() {
  if (clockid_t none = 0; clockForTimers == none) {
    clockForTimers.compare_exchange_strong(none, defersSignals() ? userAndKernelTicks : userTicks);
  }
  return clockForTimers;
}

}  // namespace

CpuTimes CpuTimes::read() {
  // In this order, a tick between two readings cannot make the difference negative.
  const std::uint64_t user = timeOn(userTicks);
  const std::uint64_t both = timeOn(userAndKernelTicks);
  return {.exact = timeOn(CLOCK_THREAD_CPUTIME_ID), .user = user, .kernel = both - user};
}

// The timer is the kernel's own, since glibc 2.28 has its functions in another library.

bool TickTimer::start(int signal) {
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = signal;
  event._sigev_un._tid = static_cast<pid_t>(syscall(SYS_gettid));
  int id = 0;
  clock_ = chooseClock();
  if (syscall(SYS_timer_create, clock_, &event, &id) != 0) return false;
  id_ = id;
  constexpr timespec interval{.tv_sec = 0, .tv_nsec = intervalNanoseconds};
  constexpr itimerspec setting{.it_interval = interval, .it_value = interval};
  return syscall(SYS_timer_settime, id_, 0, &setting, nullptr) == 0;
}

bool TickTimer::keepToUserMode() { return clockForTimers.exchange(userTicks) != userTicks; }

bool TickTimer::isOutdated() const { return id_ >= 0 && clock_ != clockForTimers; }

std::uint64_t TickTimer::period() {
  timespec resolution{};
  syscall(SYS_clock_getres, userTicks, &resolution);
  return toNanoseconds(resolution);
}

void TickTimer::stop() {
  if (id_ >= 0) syscall(SYS_timer_delete, std::exchange(id_, -1));
}

}  // namespace ridgeline::probe
