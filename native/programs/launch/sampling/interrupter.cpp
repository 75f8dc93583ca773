#include "programs/launch/sampling/interrupter.hpp"

#include <sys/ptrace.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

#include "base/clock.hpp"
#include "base/task_file.hpp"

namespace ridgeline::launch {

std::optional<std::uint64_t> Interrupter::pause() const {
  if (tracees_.empty()) return std::nullopt;
  std::uint64_t latest = 0;
  for (const auto& [task, tracee] : tracees_) latest = std::max(latest, tracee.since);
  // A thread that has a CPU stops within microseconds. One that has none, or that finishes a transfer, may take long.
  return std::clamp<std::uint64_t>((now() - latest) / 8, 10'000, 1'000'000);
}

#ifdef __x86_64__
namespace {

/// With PTRACE_O_TRACESYSGOOD, this is the code of a stop at the start or the end of a system call.
constexpr int callStop = SIGTRAP | 0x80;
/// For this result the kernel starts a call again, unless a signal handler has to run, in which case it is EINTR.
constexpr long restartUnlessHandled = -514;
constexpr unsigned longModeSegment = 0x33;
constexpr unsigned callInstructionBytes = 2;

/// `signal` is the one that the thread was about to receive, or 0.
bool release(pid_t task, int signal) {
  ptrace(PTRACE_DETACH, task, nullptr, static_cast<long>(signal));
  return false;
}

/// Sends the thread back to its `syscall` instruction, to make another call.
bool startCall(pid_t task, user_regs_struct registers, const SystemCall& call) {
  registers.rip -= callInstructionBytes;
  registers.rax = call.number;
  registers.orig_rax = ~0ULL;
  std::size_t index = 0;
  for (auto* argument : {&registers.rdi, &registers.rsi, &registers.rdx, &registers.r10, &registers.r8, &registers.r9})
    *argument = call.arguments[index++];
  ptrace(PTRACE_SETREGS, task, nullptr, &registers);
  ptrace(PTRACE_SYSCALL, task, nullptr, nullptr);
  return true;
}

}  // namespace

int Interrupter::interrupt(pid_t process, pid_t task) {
  if (ptrace(PTRACE_SEIZE, task, nullptr, long{PTRACE_O_TRACESYSGOOD}) != 0) return errno;
  ptrace(PTRACE_INTERRUPT, task, nullptr, nullptr);
  tracees_[task] = {.process = process, .since = now()};
  return 0;
}

void Interrupter::serve(const std::function<void(const Stop&)>& inspect) {
  for (auto entry = tracees_.begin(); entry != tracees_.end();) {
    auto& [task, tracee] = *entry;
    bool isTraced = false;
    if (siginfo_t info{}; ptrace(PTRACE_GETSIGINFO, task, nullptr, &info) == 0) {
      const bool isEvent = info.si_code >> 8 == PTRACE_EVENT_STOP;
      const bool isAtCall = info.si_signo == SIGTRAP && info.si_code == callStop;
      const int signal = isEvent || isAtCall ? 0 : info.si_signo;
      isTraced = tracee.calls.empty() ? onStop(task, tracee, signal, isEvent && info.si_signo == SIGTRAP, inspect)
                                      : onTransferStop(task, tracee, signal, isAtCall);
      tracee.since = now();
    } else {
      isTraced = isStillThere(task, tracee);
    }
    entry = isTraced ? std::next(entry) : tracees_.erase(entry);
  }
}

bool Interrupter::isStillThere(pid_t task, const Tracee& tracee) {
  if (now() - tracee.since < 1'000'000) return true;
  const auto isTraced = [&](pid_t id) {
    return TaskFile(id, "status", tracee.process).labelled("TracerPid") == syscall(SYS_gettid);
  };
  if (isTraced(task)) return true;
  // A thread that calls exec takes the id of its process.
  if (isTraced(tracee.process)) tracees_.try_emplace(tracee.process, Tracee{.process = tracee.process, .since = now()});
  return false;
}

bool Interrupter::onStop(pid_t task, Tracee& tracee, int signal, bool isOurs,
                         const std::function<void(const Stop&)>& inspect) {
  user_regs_struct& values = tracee.registers;
  if (ptrace(PTRACE_GETREGS, task, nullptr, &values) != 0) return true;
  const bool wasInCall = static_cast<long>(values.orig_rax) >= 0;
  const auto result = static_cast<long>(values.rax);
  unwind::Registers registers(values.rip, values.rsp);
  registers.set(unwind::framePointer, values.rbp);
  registers.set(unwind::basePointer, values.rbx);
  inspect({tracee.process, task, registers, wasInCall});
  if (!wasInCall || values.cs != longModeSegment) return release(task, signal);

  // The kernel starts most calls again by itself, but not epoll_wait and a few others. `close` has done its work.
  if (result == -EINTR && values.orig_rax != SYS_close) {
    values.rax = static_cast<std::uint64_t>(restartUnlessHandled);
    ptrace(PTRACE_SETREGS, task, nullptr, &values);
  } else if (result > 0 && isOurs) {
    const SystemCall call{values.orig_rax, {values.rdi, values.rsi, values.rdx, values.r10, values.r8, values.r9}};
    tracee.calls = restOfTransfer(task, call, values.rax);
    if (!tracee.calls.empty()) return startCall(task, values, tracee.calls.front());
  }
  return release(task, signal);
}

/// A signal or an error ends the transfer with the bytes that it has moved, as it would have ended the original call.
bool Interrupter::onTransferStop(pid_t task, Tracee& tracee, int signal, bool isAtCall) {
  if (isAtCall) {
    tracee.hasEnteredCall = !tracee.hasEnteredCall;
    if (tracee.hasEnteredCall) {
      ptrace(PTRACE_SYSCALL, task, nullptr, nullptr);
      return true;
    }
    user_regs_struct values{};
    ptrace(PTRACE_GETREGS, task, nullptr, &values);
    const auto result = static_cast<long>(values.rax);
    if (result > 0) tracee.registers.rax += values.rax;
    const bool isWhole = values.rax == tracee.calls.front().bytes;
    tracee.calls.pop_front();
    if (isWhole && !tracee.calls.empty()) return startCall(task, tracee.registers, tracee.calls.front());
  }
  ptrace(PTRACE_SETREGS, task, nullptr, &tracee.registers);
  return release(task, signal);
}

#else

/// AArch64 overwrites a call's first argument with its result, so a call that a stop has cut short cannot be finished.
int Interrupter::interrupt(pid_t /*process*/, pid_t /*task*/) { return ENOTSUP; }

void Interrupter::serve(const std::function<void(const Stop&)>& /*inspect*/) {}

#endif

}  // namespace ridgeline::launch
