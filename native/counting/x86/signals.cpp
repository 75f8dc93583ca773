#include "counting/x86/signals.hpp"

#include <ucontext.h>

#include <bit>
#include <cerrno>
#include <cstring>
#include <utility>

#include "counting/x86/flags.hpp"

namespace ridgeline::counting::x86 {
namespace {

Process* handledProcess = nullptr;
constinit SignalActions actions;

/// The frame that the kernel builds on the program's stack.
class Frame {
 public:
  /// What the frame hides from the program's handler, in words that the kernel reserves and ignores.
  struct Hidden {
    /// The interrupted translated code; 0 if the thread was running none.
    std::uintptr_t code;
    /// The program's address as the handler was shown it.
    std::uintptr_t shown;
    Spills spills;
  };

  explicit Frame(void* userContext) : user_(*static_cast<ucontext_t*>(userContext)) {}

  std::uint64_t& operator[](Gpr gpr) {
    constexpr std::array<int, gprCount> places{REG_RAX, REG_RCX, REG_RDX, REG_RBX, REG_RSP, REG_RBP, REG_RSI, REG_RDI,
                                               REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
    return word(places[static_cast<std::size_t>(gpr)]);
  }
  std::uint64_t& address() { return word(REG_RIP); }
  std::uint64_t& flags() { return word(REG_EFL); }
  /// The kernel's mask is one word; what libc's has beyond that is the signal's information.
  std::uint64_t& signalMask() { return *reinterpret_cast<std::uint64_t*>(&user_.uc_sigmask); }
  Hidden& hidden() { return *reinterpret_cast<Hidden*>(&user_.uc_mcontext.__reserved1); }
  /// The handler's return address lies just below.
  std::uintptr_t& returnAddress() { return *(reinterpret_cast<std::uintptr_t*>(&user_) - 1); }

  /// Replaces the translated code's registers and flags with the program's, and keeps them in the hidden spills.
  void showProgramValues(const RecoveryPoint& point) {
    // `rax` may be both borrowed and spilled for the flags' sake, and then `temporary` has the borrower's value.
    exchangeFlagSpill(point.flagSpill);
    exchangeBorrowed(point.borrowed);
  }

  void restoreTranslatedValues(const RecoveryPoint& point) {
    exchangeBorrowed(point.borrowed);
    exchangeFlagSpill(point.flagSpill);
  }

 private:
  static_assert(sizeof(Hidden) <= sizeof(mcontext_t::__reserved1));

  void exchangeBorrowed(const Borrowed& borrowed) {
    for (std::size_t slot = 0; slot < borrowed.size(); ++slot) {
      if (borrowed[slot] != Gpr::none) std::swap((*this)[borrowed[slot]], hidden().spills.slots[slot]);
    }
  }

  void exchangeFlagSpill(FlagSpill flagSpill) {
    Spills& spills = hidden().spills;
    if (flagSpill == FlagSpill::rax || flagSpill == FlagSpill::raxAndFlags)
      std::swap((*this)[Gpr::rax], spills.temporary);
    if (flagSpill != FlagSpill::flags && flagSpill != FlagSpill::raxAndFlags) return;
    // `Scratch::saveFlags` leaves the overflow flag in the lowest byte, and the others in the next.
    const auto current = static_cast<std::uint32_t>(flags());
    const std::uint32_t spilled =
        std::exchange(spills.flags, (current & lowStatusFlags) << 8 | ((current & overflowFlag) != 0 ? 1 : 0));
    flags() &= ~std::uint64_t{lowStatusFlags | overflowFlag};
    flags() |= (spilled >> 8 & lowStatusFlags) | ((spilled & 1) != 0 ? overflowFlag : 0);
  }

  std::uint64_t& word(int place) { return *reinterpret_cast<std::uint64_t*>(&user_.uc_mcontext.gregs[place]); }

  ucontext_t& user_;
};

void setSignalMask(std::uint64_t mask, std::uint64_t* previous = nullptr) {
  kernel(SYS_rt_sigprocmask, SIG_SETMASK, &mask, previous, sizeof mask);
}

std::uint64_t bitOf(int signal) { return std::uint64_t{1} << (signal - 1); }

std::uint64_t maskForHandler(int signal, const SignalAction& action, std::uint64_t interrupted) {
  return interrupted | action.mask | ((action.flags & SA_NODEFER) != 0 ? 0 : bitOf(signal));
}

void sendAgain(int signal, siginfo_t* info) {
  kernel(SYS_rt_tgsigqueueinfo, kernel(SYS_getpid), currentThreadId(), signal, info);
}

[[noreturn]] void dieOf(int signal) {
  const SignalAction byDefault{};
  kernel(SYS_rt_sigaction, signal, &byDefault, nullptr, sizeof byDefault.mask);
  kernel(SYS_tgkill, kernel(SYS_getpid), currentThreadId(), signal);
  setSignalMask(~bitOf(signal));
  __builtin_trap();
}

/// On a thread that the engine does not follow.
void deliverNatively(int signal, siginfo_t* info, void* userContext) {
  Frame frame(userContext);
  const SignalAction action = actions.take(signal);
  if (action.handler == SignalAction::byDefault) dieOf(signal);
  if (action.handler == SignalAction::ignored) return;
  setSignalMask(maskForHandler(signal, action, frame.signalMask()));
  toPointer<void(int, siginfo_t*, void*)>(action.handler)(signal, info, userContext);
}

/// If the signal has interrupted the engine, arranges for it to come again when the engine is done.
bool putOff(TranslatedThread& thread, int signal, siginfo_t* info, Frame& frame) {
  Context& context = thread.context();
  const SwitchStubs& stubs = thread.cache().switches();
  const std::uintptr_t address = frame.address();
  const bool switching = AddressRange{toWord(stubs.enter), toWord(stubs.end)}.contains(address);
  if (address == toWord(stubs.unblocked) || (!switching && !context.inEngine)) return false;

  context.signalMask = std::exchange(frame.signalMask(), allSignals);
  context.signalsHeld = true;
  if (switching && address >= toWord(stubs.leave)) frame.address() = toWord(stubs.leave);
  sendAgain(signal, info);
  return true;
}

/// A held signal arrives when the thread is as good as back in the program. This makes the frame say so.
void finishLeaving(Context& context, Frame& frame) {
  for (int number = 0; number < gprCount; ++number) frame[static_cast<Gpr>(number)] = context[static_cast<Gpr>(number)];
  frame.flags() = context.flags;
  frame.address() = context.resume;
  context.signalsHeld = false;
}

void showProgramState(TranslatedThread& thread, siginfo_t& info, Frame& frame) {
  const std::uintptr_t code = frame.address();
  const std::optional<RecoveryPoint> point = thread.cache().recoveryPointAt(code);
  frame.hidden() = {.code = point ? code : 0, .shown = code, .spills = thread.context().spills};
  if (!point) return;
  frame.hidden().shown = point->address == RecoveryPoint::inRax ? frame[Gpr::rax] : point->address;
  frame.address() = frame.hidden().shown;
  frame.showProgramValues(*point);
  // An illegal instruction or a division by zero reports its own address.
  if (info.si_code > 0 && toWord(info.si_addr) == code) info.si_addr = toPointer<void>(frame.address());
}

[[gnu::noinline]] void deliver(int signal, siginfo_t* info, void* userContext) {
  TranslatedThread* thread = asTranslated(handledProcess->currentThread());
  if (thread == nullptr) {
    deliverNatively(signal, info, userContext);
    return;
  }
  Frame frame(userContext);
  if (putOff(*thread, signal, info, frame)) return;
  Context& context = thread->context();
  if (frame.address() == toWord(thread->cache().switches().unblocked)) finishLeaving(context, frame);

  const SignalAction action = actions.take(signal);
  // Another thread changed the action just now, to one that does nothing.
  if (action.handler == SignalAction::ignored || (action.handler == SignalAction::byDefault && !commonlyFatal(signal)))
    return;
  // SIGPROF is left out: it is a profiler's, which does not steer the program.
  if (signal == SIGALRM || signal == SIGVTALRM || (info->si_code == SI_TIMER && signal != SIGPROF)) {
    thread->countOne(Count::timerSignals);
  }
  const bool wasWaiting = frame.address() == context.afterWaiting && frame[Gpr::rax] == toWord(-EINTR);
  showProgramState(*thread, *info, frame);

  // The state in which the kernel starts a handler.
  for (int number = 0; number < gprCount; ++number) context[static_cast<Gpr>(number)] = frame[static_cast<Gpr>(number)];
  frame.returnAddress() = action.restorer;
  context[Gpr::rsp] = toWord(&frame.returnAddress());
  context[Gpr::rdi] = toWord(signal);
  context[Gpr::rsi] = toWord(info);
  context[Gpr::rdx] = toWord(userContext);
  context[Gpr::rax] = 0;
  context.flags = defaultFlags | (frame.flags() & alignmentCheckFlag);
  context.resume = action.handler;
  context.signalMask = maskForHandler(signal, action, wasWaiting ? context.maskWhileWaiting : frame.signalMask());
  context.signalsHeld = true;
  thread->restartDispatcher(action.handler == SignalAction::byDefault ? Exit::Kind::fatalSignal
                                                                      : Exit::Kind::signalHandler);
}

/// The kernel leaves the program's alignment checks on, and compiled code is not written for them.
void onSignal(int signal, siginfo_t* info, void* userContext) {
  __builtin_ia32_writeeflags_u64(defaultFlags);
  deliver(signal, info, userContext);
}

}  // namespace

SignalActions& signalActions() { return actions; }

void startHandlingSignals(Process& process) {
  handledProcess = &process;
  actions.start(&onSignal);
}

void holdSignals(Context& context) {
  std::uint64_t previous = 0;
  setSignalMask(allSignals, &previous);
  // Only now can no handler change the two any more.
  if (!std::exchange(context.signalsHeld, true)) context.signalMask = previous;
}

void returnFromSignal(TranslatedThread& thread) {
  Context& context = thread.context();
  holdSignals(context);
  const std::uintptr_t stack = context[Gpr::rsp];
  Frame frame(toPointer<void>(stack));
  const bool sameAddress = frame.address() == frame.hidden().shown;
  if (const auto point = sameAddress ? thread.cache().recoveryPointAt(frame.hidden().code) : std::nullopt) {
    frame.restoreTranslatedValues(*point);
    context.spills = frame.hidden().spills;
    frame.address() = frame.hidden().code;
  } else {
    frame.address() = thread.codeFor(frame.address());
  }
  // The kernel restores everything, the signal mask included.
  context.signalsHeld = false;
  context.inEngine = false;
  asm volatile("mov %0, %%rsp; syscall" : : "r"(stack), "a"(SYS_rt_sigreturn) : "memory");
  __builtin_unreachable();
}

void dieOfSignal(TranslatedThread& thread) {
  if (!thread.borrowsMemory) thread.process().writeProfile();
  dieOf(static_cast<int>(thread.context()[Gpr::rdi]));
}

}  // namespace ridgeline::counting::x86
