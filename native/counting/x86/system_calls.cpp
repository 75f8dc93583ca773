#include "counting/x86/system_calls.hpp"

#include <linux/sched.h>
#include <sys/mman.h>

#include <cerrno>
#include <mutex>
#include <optional>

#include "counting/x86/emit/transfers.hpp"
#include "counting/x86/signals.hpp"
#include "counting/x86/vector_state.hpp"

namespace ridgeline::counting::x86 {
namespace {

/// RHEL 8's headers are older than clone3. Its argument is a structure that begins with the flags.
constexpr long clone3Call = 435;
constexpr long rseqCall = 334;

struct Call {
  long number;
  SystemCallArguments arguments;
  /// The program's address behind the instruction.
  std::uintptr_t next;
};

AddressRange pagesOf(std::uintptr_t start, std::uintptr_t bytes) {
  return {start, start + (bytes + Arena::pageBytes - 1) / Arena::pageBytes * Arena::pageBytes};
}

/// For the calls whose first two arguments are a range.
long changeMappings(Process& process, const Call& call) {
  const long result = systemCall(call.number, call.arguments);
  process.mappingsChanged(pagesOf(call.arguments[0], call.arguments[1]));
  if (call.number == SYS_mremap && result > 0) process.mappingsChanged(pagesOf(toWord(result), call.arguments[2]));
  return result;
}

std::uint64_t cloneFlagsOf(const Call& call) {
  switch (call.number) {
    case SYS_clone: return call.arguments[0];
    case clone3Call: return call.arguments[0] == 0 ? 0 : *toPointer<std::uint64_t>(call.arguments[0]);
    case SYS_vfork: return CLONE_VM | CLONE_VFORK;
    default: return 0;
  }
}

/// Makes the call. Only the parent returns: the child notes its stack, if it was given one, and starts `child`'s
/// dispatcher. It inherits the vector registers, so they are the program's by then.
long cloneInto(TranslatedThread& child, const Context& parent, const Call& call) {
  std::uint64_t* childStack = &child.context()[Gpr::rsp];
  const std::uint8_t* childStart = child.cache().switches().dispatch;
  long result = call.number;
  restoreVectors(parent);
  asm volatile(
      R"(
      mov 24(%[arguments]), %%r10
      mov 32(%[arguments]), %%r8
      mov %%rsp, %%r9
      syscall
      test %%rax, %%rax
      jnz 2f
      cmp %%rsp, %%r9
      je 1f
      mov %%rsp, (%[stack])
  1:  jmp *%[start]
  2:)"
      : "+a"(result)
      : "D"(call.arguments[0]), "S"(call.arguments[1]),
        "d"(call.arguments[2]), [arguments] "r"(call.arguments.data()), [stack] "r"(childStack), [start] "r"(childStart)
      : "rcx", "r8", "r9", "r10", "r11", "memory", "cc");
  return result;
}

/// Sets up the context that a child starts from: the parent's, as the kernel leaves it in the child.
void prepareChild(Context& child, const Context& parent, const Call& call, Exit::Kind start) {
  child.gprs = parent.gprs;
  child.flags = parent.flags;
  child.signalsHeld = true;
  child.signalMask = parent.signalMask;
  child[Gpr::rax] = 0;
  child[Gpr::rcx] = call.next;
  child[Gpr::r11] = parent.flags;
  child.spills.exit = CodeCache::numberOf(start);
}

long fork(TranslatedThread& thread, const Call& call) {
  prepareChild(thread.context(), thread.context(), call, Exit::Kind::forked);
  const std::scoped_lock guard(signalActions().lock());
  thread.process().beforeFork(thread);
  const long result = cloneInto(thread, thread.context(), call);
  thread.process().afterForkInParent(thread);
  return result;
}

/// A thread, or the child of a `vfork`.
long cloneSharingMemory(TranslatedThread& parent, const Call& call, std::uint64_t flags) {
  TranslatedThread* child = asTranslated(parent.process().reserveThread());
  if (child == nullptr) return -ENOMEM;
  child->borrowsMemory = parent.borrowsMemory || (flags & CLONE_THREAD) == 0;
  // Only the child of a fork inherits the registration.
  child->context().rseq.clear();
  child->lastNewCode = {};
  prepareChild(child->context(), parent.context(), call, Exit::Kind::born);
  const long result = cloneInto(*child, parent.context(), call);
  // With CLONE_VFORK the call returns only when the child has left this address space.
  if (result < 0 || (flags & CLONE_VFORK) != 0) child->owner() = Thread::vacant;
  return result;
}

long clone(TranslatedThread& thread, const Call& call) {
  holdSignals(thread.context());
  const std::uint64_t flags = cloneFlagsOf(call);
  const long child = (flags & CLONE_VM) != 0 ? cloneSharingMemory(thread, call, flags) : fork(thread, call);
  if (child > 0) thread.countOne((flags & CLONE_THREAD) != 0 ? Count::threadsStarted : Count::processesStarted);
  return child;
}

[[noreturn]] void exitThread(TranslatedThread& thread, std::uintptr_t status) {
  holdSignals(thread.context());
  // The engine's stack goes to another thread with this store, so nothing may touch it afterwards.
  asm volatile("movl %[vacant], (%[owner]); syscall"
               :
               : [vacant] "i"(Thread::vacant), [owner] "r"(&thread.owner()), "a"(SYS_exit), "D"(status)
               : "rcx", "r11", "memory");
  __builtin_unreachable();
}

long registerRseq(RseqRegistration& registration, const Call& call) {
  constexpr std::uintptr_t unregister = 1;
  const long result = systemCall(call.number, call.arguments);
  if (result != 0) return result;
  registration.clear();
  if ((call.arguments[2] & unregister) == 0) {
    registration.area = toPointer<RseqArea>(call.arguments[0]);
    registration.signature = static_cast<std::uint32_t>(call.arguments[3]);
  }
  return 0;
}

/// The signal mask that a call sets while it waits, or null.
const std::uint64_t* maskWhileWaiting(const Call& call) {
  switch (call.number) {
    case SYS_rt_sigsuspend: return toPointer<std::uint64_t>(call.arguments[0]);
    case SYS_ppoll: return toPointer<std::uint64_t>(call.arguments[3]);
    case SYS_epoll_pwait: return toPointer<std::uint64_t>(call.arguments[4]);
    case SYS_pselect6: return call.arguments[5] == 0 ? nullptr : *toPointer<std::uint64_t*>(call.arguments[5]);
    default: return nullptr;
  }
}

/// Nothing if the program is to make the call itself.
std::optional<long> intercept(TranslatedThread& thread, const Call& call) {
  switch (call.number) {
    case SYS_mmap:
      if ((call.arguments[3] & MAP_FIXED) == 0) return std::nullopt;
      [[fallthrough]];
    case SYS_munmap:
    case SYS_mremap:
    case SYS_mprotect:
    case SYS_pkey_mprotect: return changeMappings(thread.process(), call);

    case SYS_rt_sigaction:
      if (thread.borrowsMemory) return std::nullopt;
      holdSignals(thread.context());
      return signalActions().change(static_cast<int>(call.arguments[0]), toPointer<SignalAction>(call.arguments[1]),
                                    toPointer<SignalAction>(call.arguments[2]));
    case SYS_rt_sigreturn: returnFromSignal(thread);

    case rseqCall: return registerRseq(thread.context().rseq, call);

    case SYS_clone:
    case clone3Call:
    case SYS_fork:
    case SYS_vfork: return clone(thread, call);

    case SYS_exit:
      if (thread.borrowsMemory) return std::nullopt;
      exitThread(thread, call.arguments[0]);
    case SYS_exit_group:
    case SYS_execve:
    case SYS_execveat:
      if (!thread.borrowsMemory) thread.process().writeProfile();
      return std::nullopt;

    default: return std::nullopt;
  }
}

}  // namespace

void handleSystemCall(TranslatedThread& thread, const Exit& exit) {
  Context& context = thread.context();
  const Call call{
      .number = static_cast<int>(context[Gpr::rax]),
      .arguments = {context[Gpr::rdi], context[Gpr::rsi], context[Gpr::rdx], context[Gpr::r10], context[Gpr::r8],
                    context[Gpr::r9]},
      .next = exit.address,
  };
  thread.pause();
  context.resume = toWord(exit.code);
  const std::uint64_t* mask = maskWhileWaiting(call);
  context.afterWaiting = mask != nullptr ? context.resume + systemCallBytes : 0;
  if (mask != nullptr) context.maskWhileWaiting = *mask;
  if (const std::optional<long> result = intercept(thread, call)) {
    context[Gpr::rax] = toWord(*result);
    context[Gpr::r11] = context.flags;
    context.resume += systemCallBytes;
  }
}

}  // namespace ridgeline::counting::x86
