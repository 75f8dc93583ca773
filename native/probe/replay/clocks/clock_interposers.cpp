// The functions that tell the time. Each asks the real clock first, and then lets the replay have its say.
// std::chrono, Fortran's intrinsics and Python's time module all come through libc's.
#include "probe/replay/clocks/clock_interposers.hpp"

#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <sys/times.h>
#include <unistd.h>

#include "probe/clock.hpp"
#include "probe/next.hpp"
#include "probe/replay/clocks/deadlines.hpp"
#include "probe/replay/clocks/node_js.hpp"
#include "probe/replay/replayed_thread.hpp"

namespace ridgeline::probe {
namespace {

constexpr std::uint64_t nanosecondsPerMicrosecond = 1000;

constinit Next<int(clockid_t, timespec*)> nextGettime("clock_gettime");
constinit Next<int(timeval*, void*)> nextTimeOfDay("gettimeofday");
constinit Next<time_t(time_t*)> nextTime("time");
constinit Next<clock_t()> nextClock("clock");
constinit Next<int(timespec*, int)> nextTimespecGet("timespec_get");
constinit Next<int(int, rusage*)> nextUsage("getrusage");
constinit Next<clock_t(tms*)> nextTimes("times");
constinit Next<int(timeb*)> nextFtime("ftime");

/// Clocks are read in signal handlers, where `dlsym` is not safe.
[[gnu::constructor]] void resolveEarly() {
  nextGettime.get();
  nextTimeOfDay.get();
  nextTime.get();
  nextClock.get();
  nextTimespecGet.get();
  nextUsage.get();
  nextTimes.get();
}

std::uint64_t reported(Clock clock, const void* caller, std::uint64_t real, const void* frame = nullptr) {
  if (Thread* thread = replayedThread(caller)) {
    if (!isNodeCode(caller)) return thread->clocks.read(thread->replayLog, clock, caller, real);
    if (const std::optional<ScriptClock> script = scriptClockOf(clock, frame)) {
      return script->origin + thread->clocks.read(thread->replayLog, script->clock, caller, real - script->origin);
    }
  }
  if (currentThread != nullptr) currentThread->clocks.passedThrough();
  return real;
}

void report(Clock clock, const void* caller, timespec& time, const void* frame = nullptr) {
  time = toTimespec(reported(clock, caller, toNanoseconds(time), frame));
}

/// The others are the CPU clocks of given threads, and devices.
bool isFixedClock(clockid_t id) { return id >= 0 && id <= static_cast<clockid_t>(Clock::lastOfKernel); }

void report(Clock clock, const void* caller, timeval& time) {
  timespec fine{time.tv_sec, time.tv_usec * static_cast<long>(nanosecondsPerMicrosecond)};
  report(clock, caller, fine);
  time = {fine.tv_sec, fine.tv_nsec / static_cast<long>(nanosecondsPerMicrosecond)};
}

/// For a clock that counts whole units. A negative value is an error.
long reportedUnits(Clock clock, const void* caller, long real, std::uint64_t unit) {
  return real < 0 ? real : static_cast<long>(reported(clock, caller, static_cast<std::uint64_t>(real) * unit) / unit);
}

/// There is no next definition if the runtime was opened with RTLD_LOCAL. Any fixed origin serves for these clocks.
double reportedSeconds(Clock clock, const void* caller, Next<double()>& next) {
  const double real = next.get() != nullptr ? next.get()() : toSeconds(now());
  const auto nanoseconds = static_cast<std::uint64_t>(real * static_cast<double>(nanosecondsPerSecond));
  return real < 0 ? real : toSeconds(reported(clock, caller, nanoseconds));
}

}  // namespace

void exchangeTime(clockid_t id, const void* caller, timespec& time) {
  if (isFixedClock(id)) report(static_cast<Clock>(id), caller, time);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-identifier-naming): others chose them.

RIDGELINE_EXPORT int clock_gettime(clockid_t id, timespec* time) noexcept {
  // An allocator may read the clock while `dlsym` waits for it.
  const auto next = nextGettime.known();
  const int result = next != nullptr ? next(id, time) : static_cast<int>(syscall(SYS_clock_gettime, id, time));
  if (result == 0 && isFixedClock(id)) {
    report(static_cast<Clock>(id), __builtin_return_address(0), *time, __builtin_frame_address(0));
  }
  return result;
}

RIDGELINE_EXPORT int timespec_get(timespec* time, int base) noexcept {
  const int result = nextTimespecGet.get()(time, base);
  if (result == TIME_UTC) report(static_cast<Clock>(CLOCK_REALTIME), __builtin_return_address(0), *time);
  return result;
}

/// libc's header rules out the null pointer that the kernel allows, so this has a declaration of its own.
RIDGELINE_EXPORT int readTimeOfDay(timeval* time, void* zone) __asm__("gettimeofday");
int readTimeOfDay(timeval* time, void* zone) {
  const int result = nextTimeOfDay.get()(time, zone);
  if (result == 0 && time != nullptr) report(Clock::timeOfDay, __builtin_return_address(0), *time);
  return result;
}

RIDGELINE_EXPORT time_t time(time_t* copy) noexcept {
  const time_t real = nextTime.get()(nullptr);
  const time_t seconds = reportedUnits(Clock::seconds, __builtin_return_address(0), real, nanosecondsPerSecond);
  if (copy != nullptr) *copy = seconds;
  return seconds;
}

RIDGELINE_EXPORT clock_t clock() noexcept {
  const clock_t real = nextClock.get()();
  return reportedUnits(Clock::cpuTicks, __builtin_return_address(0), real, nanosecondsPerSecond / CLOCKS_PER_SEC);
}

/// Fortran's `cpu_time`.
RIDGELINE_EXPORT int getrusage(int who, rusage* usage) noexcept {
  const int result = nextUsage.get()(who, usage);
  if (result == 0 && who == RUSAGE_SELF) {
    report(Clock::userTime, __builtin_return_address(0), usage->ru_utime);
    report(Clock::systemTime, __builtin_return_address(0), usage->ru_stime);
  }
  return result;
}

/// The kernel allows a null pointer here too.
RIDGELINE_EXPORT clock_t readTimes(tms* usage) __asm__("times");
clock_t readTimes(tms* usage) {
  // Linux reports these in hundredths of a second on every architecture that we support.
  constexpr std::uint64_t tick = nanosecondsPerSecond / 100;
  const void* caller = __builtin_return_address(0);
  const clock_t elapsed = nextTimes.get()(usage);
  if (elapsed != -1 && usage != nullptr) {
    usage->tms_utime = reportedUnits(Clock::userTicks, caller, usage->tms_utime, tick);
    usage->tms_stime = reportedUnits(Clock::systemTicks, caller, usage->tms_stime, tick);
  }
  return reportedUnits(Clock::elapsedTicks, caller, elapsed, tick);
}

RIDGELINE_EXPORT int readMilliseconds(timeb* time) __asm__("ftime");
int readMilliseconds(timeb* time) {
  constexpr long perSecond = 1000;
  const int result = nextFtime.get()(time);
  if (result != 0) return result;
  const long milliseconds = reportedUnits(Clock::milliseconds, __builtin_return_address(0),
                                          (time->time * perSecond) + time->millitm, nanosecondsPerSecond / perSecond);
  time->time = milliseconds / perSecond;
  time->millitm = static_cast<unsigned short>(milliseconds % perSecond);
  return result;
}

#define RIDGELINE_WALL_TIME(name, clock)                              \
  RIDGELINE_EXPORT double name() {                                    \
    static constinit Next<double()> next(#name);                      \
    return reportedSeconds(clock, __builtin_return_address(0), next); \
  }
RIDGELINE_WALL_TIME(omp_get_wtime, Clock::openMp)
RIDGELINE_WALL_TIME(omp_get_wtime_, Clock::openMp)
RIDGELINE_WALL_TIME(MPI_Wtime, Clock::mpi)
RIDGELINE_WALL_TIME(mpi_wtime_, Clock::mpi)

RIDGELINE_EXPORT std::int64_t ridgeline_probe_begin_wait() {
  return currentThread != nullptr ? currentThread->clocks.beginWait(currentThread->replayLog) : 0;
}

RIDGELINE_EXPORT void ridgeline_probe_begin_lock() {
  if (currentThread != nullptr) currentThread->clocks.beginLock(currentThread->replayLog);
}

RIDGELINE_EXPORT void ridgeline_probe_begin_poll() {
  if (currentThread != nullptr) currentThread->clocks.beginPoll(currentThread->replayLog);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-identifier-naming)

}  // namespace ridgeline::probe
