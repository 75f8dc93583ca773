// libc's `syscall`, through which programs also read clocks, take seeds and wait until deadlines.
#include <linux/futex.h>
#include <sys/syscall.h>

#include <cerrno>

#include "probe/next.hpp"
#include "probe/replay/clocks/clock_interposers.hpp"
#include "probe/replay/clocks/deadlines.hpp"
#include "probe/replay/seeds/seed_replay.hpp"
#include "probe/threads/thread.hpp"

namespace ridgeline::probe {
namespace {

using Syscall = long(long, long, long, long, long, long, long);

constinit Next<Syscall> nextSyscall("syscall");

[[gnu::constructor]] void resolveEarly() { nextSyscall.get(); }

/// For the calls before our constructor. Allocators make them, and `dlsym` may need the allocator.
long enterKernel(long number, long a, long b, long c, long d, long e, long f) {
#ifdef __aarch64__
  register long x8 __asm__("x8") = number;
  register long result __asm__("x0") = a;
  register long x1 __asm__("x1") = b;
  register long x2 __asm__("x2") = c;
  register long x3 __asm__("x3") = d;
  register long x4 __asm__("x4") = e;
  register long x5 __asm__("x5") = f;
  __asm__ volatile("svc 0" : "+r"(result) : "r"(x8), "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5) : "memory");
#else
  long result = number;
  register long r10 __asm__("r10") = d;
  register long r8 __asm__("r8") = e;
  register long r9 __asm__("r9") = f;
  __asm__ volatile("syscall"
                   : "+a"(result)
                   : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9)
                   : "rcx", "r11", "memory");
#endif
  const long value = result;
  constexpr long largestErrno = 4095;
  if (value >= 0 || value < -largestErrno) return value;
  errno = static_cast<int>(-value);
  return -1;
}

Syscall* realSyscall() {
  Syscall* next = nextSyscall.known();
  return next != nullptr ? next : enterKernel;
}

[[gnu::noinline]] long readKernelClock(const void* caller, long id, long time) {
  const long result = realSyscall()(SYS_clock_gettime, id, time, 0, 0, 0, 0);
  if (result == 0) exchangeTime(static_cast<clockid_t>(id), caller, *reinterpret_cast<timespec*>(time));
  return result;
}

/// `std::future` and Rust's library wait on a futex themselves.
[[gnu::noinline]] long waitUntil(long futex, long operation, long value, long deadline, long bits) {
  const RealDeadline until(reinterpret_cast<const timespec*>(deadline));
  return realSyscall()(SYS_futex, futex, operation, value, reinterpret_cast<long>(until.get()), 0, bits);
}

bool isReplaying() { return currentThread != nullptr && currentThread->replayLog.mode() == protocol::Replay::replay; }

}  // namespace

RIDGELINE_EXPORT long wrapSyscall(long number, long a, long b, long c, long d, long e, long f) __asm__("syscall");
long wrapSyscall(long number, long a, long b, long c, long d, long e, long f) {
  const void* caller = __builtin_return_address(0);
  if (number == SYS_clock_gettime) return readKernelClock(caller, a, b);
  if (number == SYS_getrandom) {
    const long result = realSyscall()(number, a, b, c, d, e, f);
    return exchangeRandomBytes(caller, reinterpret_cast<void*>(a), result, static_cast<unsigned>(c));
  }
  if (number == SYS_futex && (static_cast<int>(b) & FUTEX_CMD_MASK) == FUTEX_WAIT_BITSET && isReplaying()) {
    return waitUntil(a, b, c, d, f);
  }
  return realSyscall()(number, a, b, c, d, e, f);
}

}  // namespace ridgeline::probe
