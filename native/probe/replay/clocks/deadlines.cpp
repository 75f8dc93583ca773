// libridgeline-deadlines.so, which only a replaying run loads. A deadline that the program derived from a replayed
// clock lies in the kernel's past, so every such wait would end at once. These wrappers move it to real time.
#include "probe/replay/clocks/deadlines.hpp"

#include "probe/next.hpp"

namespace ridgeline::probe {
namespace {

/// Any integer or pointer argument. Each wrapper passes on what it does not look at.
using Word = long;

constinit Next<int(clockid_t, int, const timespec*, timespec*)> nextSleep("clock_nanosleep");
constinit Next<int(int, int, const itimerspec*, itimerspec*)> nextSetTimer("timerfd_settime");

/// It may be called in signal handlers, where `dlsym` is not safe.
[[gnu::constructor]] void resolveEarly() { nextSleep.get(); }

}  // namespace

// The wrappers take their symbols by label, which keeps them clear of the declarations in libc's headers.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define RIDGELINE_WAIT(name, version, parameters, arguments)    \
  RIDGELINE_EXPORT int wrap_##name parameters __asm__(#name);   \
  int wrap_##name parameters {                                  \
    static constinit Next<int parameters> next(#name, version); \
    return next.get() arguments;                                \
  }
// NOLINTEND(bugprone-macro-parentheses)
#define RIDGELINE_WAIT_1(name) \
  RIDGELINE_WAIT(name, nullptr, (Word a, const timespec* until), (a, RealDeadline(until).get()))
#define RIDGELINE_WAIT_2(name, version) \
  RIDGELINE_WAIT(name, version, (Word a, Word b, const timespec* until), (a, b, RealDeadline(until).get()))
#define RIDGELINE_WAIT_3(name) \
  RIDGELINE_WAIT(name, nullptr, (Word a, Word b, Word c, const timespec* until), (a, b, c, RealDeadline(until).get()))

RIDGELINE_WAIT_1(pthread_mutex_timedlock)
RIDGELINE_WAIT_1(pthread_rwlock_timedrdlock)
RIDGELINE_WAIT_1(pthread_rwlock_timedwrlock)
RIDGELINE_WAIT_1(sem_timedwait)
RIDGELINE_WAIT_1(mtx_timedlock)
#ifdef __x86_64__
RIDGELINE_WAIT_2(pthread_cond_timedwait, "GLIBC_2.3.2")
#else
RIDGELINE_WAIT_2(pthread_cond_timedwait, nullptr)
#endif
RIDGELINE_WAIT_2(pthread_mutex_clocklock, nullptr)
RIDGELINE_WAIT_2(pthread_rwlock_clockrdlock, nullptr)
RIDGELINE_WAIT_2(pthread_rwlock_clockwrlock, nullptr)
RIDGELINE_WAIT_2(pthread_timedjoin_np, nullptr)
RIDGELINE_WAIT_2(sem_clockwait, nullptr)
RIDGELINE_WAIT_2(cnd_timedwait, nullptr)
RIDGELINE_WAIT_3(pthread_cond_clockwait)
RIDGELINE_WAIT_3(pthread_clockjoin_np)

RIDGELINE_EXPORT int wrapSleep(clockid_t clock, int flags, const timespec* time,
                               timespec* rest) __asm__("clock_nanosleep");
int wrapSleep(clockid_t clock, int flags, const timespec* time, timespec* rest) {
  return nextSleep.get()(clock, flags, (flags & TIMER_ABSTIME) != 0 ? RealDeadline(time).get() : time, rest);
}

RIDGELINE_EXPORT int wrapSetTimer(int timer, int flags, const itimerspec* setting,
                                  itimerspec* old) __asm__("timerfd_settime");
int wrapSetTimer(int timer, int flags, const itimerspec* setting, itimerspec* old) {
  if ((flags & TIMER_ABSTIME) == 0 || setting == nullptr) return nextSetTimer.get()(timer, flags, setting, old);
  const itimerspec moved{setting->it_interval, *RealDeadline(&setting->it_value).get()};
  return nextSetTimer.get()(timer, flags, &moved, old);
}

// These have no deadline to move, but tell the replay what the latest reads were for. They are resolved early, because
// a signal handler may poll.
// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define RIDGELINE_ANNOUNCE(name, announce, parameters, arguments)   \
  namespace {                                                       \
  constinit Next<int parameters> next_##name(#name);                \
  [[gnu::constructor]] void resolve_##name() { next_##name.get(); } \
  }                                                                 \
  RIDGELINE_EXPORT int wrap_##name parameters __asm__(#name);       \
  int wrap_##name parameters {                                      \
    announce();                                                     \
    return next_##name.get() arguments;                             \
  }
// NOLINTEND(bugprone-macro-parentheses)
RIDGELINE_ANNOUNCE(sem_wait, ridgeline_probe_begin_lock, (Word a), (a))
RIDGELINE_ANNOUNCE(sem_trywait, ridgeline_probe_begin_lock, (Word a), (a))
RIDGELINE_ANNOUNCE(poll, ridgeline_probe_begin_poll, (Word a, Word b, Word c), (a, b, c))
RIDGELINE_ANNOUNCE(epoll_wait, ridgeline_probe_begin_poll, (Word a, Word b, Word c, Word d), (a, b, c, d))
RIDGELINE_ANNOUNCE(select, ridgeline_probe_begin_poll, (Word a, Word b, Word c, Word d, Word e), (a, b, c, d, e))

}  // namespace ridgeline::probe
