#include "counting/linux/signals.hpp"

#include <ucontext.h>

#include <cerrno>
#include <utility>

namespace ridgeline::counting {
namespace {

Process* handledProcess = nullptr;
constinit SignalActions actions;

/// The kernel's mask is one word; what libc's has beyond that is the signal's information.
std::uint64_t& signalMaskOf(ucontext_t& frame) { return *reinterpret_cast<std::uint64_t*>(&frame.uc_sigmask); }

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

/// Calls the program's handler on a thread that the engine does not follow.
void deliverNatively(int signal, siginfo_t* info, ucontext_t& frame) {
  const SignalAction action = actions.take(signal);
  if (action.handler == SignalAction::byDefault) dieOf(signal);
  if (action.handler == SignalAction::ignored) return;
  setSignalMask(maskForHandler(signal, action, signalMaskOf(frame)));
  toPointer<void(int, siginfo_t*, void*)>(action.handler)(signal, info, &frame);
}

/// If the signal has interrupted the engine, arranges for it to come again when the engine is done.
bool putOff(TranslatedThread& thread, int signal, siginfo_t* info, ucontext_t& frame) {
  DispatchState& state = thread.state();
  const isa::SwitchStubs& stubs = isa::switchStubs(thread.cpu());
  const std::uintptr_t address = isa::programCounter(frame);
  const bool switching = AddressRange{toWord(stubs.enter), toWord(stubs.end)}.contains(address);
  if (address == toWord(stubs.unblocked) || (!switching && !state.inEngine)) return false;

  state.signalMask = std::exchange(signalMaskOf(frame), allSignals);
  state.signalsHeld = true;
  if (switching && address >= toWord(stubs.leave)) isa::programCounter(frame) = toWord(stubs.leave);
  sendAgain(signal, info);
  return true;
}

/// A held signal arrives when the thread is as good as back in the program. This makes the frame say so.
void finishLeaving(TranslatedThread& thread, ucontext_t& frame) {
  isa::copyRegistersToFrame(thread.cpu(), frame);
  isa::programCounter(frame) = thread.state().resume;
  thread.state().signalsHeld = false;
}

void hideTranslation(TranslatedThread& thread, siginfo_t& info, ucontext_t& frame) {
  const std::uintptr_t code = isa::programCounter(frame);
  isa::showProgramState(thread.cpu(), frame);
  // An illegal instruction or a division by zero reports its own address.
  if (info.si_code > 0 && toWord(info.si_addr) == code) info.si_addr = toPointer<void>(isa::programCounter(frame));
}

}  // namespace

void deliverSignal(int signal, siginfo_t* info, ucontext_t& frame) {
  TranslatedThread* thread = handledProcess->currentThread();
  if (thread == nullptr) {
    deliverNatively(signal, info, frame);
    return;
  }
  if (putOff(*thread, signal, info, frame)) return;
  DispatchState& state = thread->state();
  isa::Cpu& cpu = thread->cpu();
  if (isa::programCounter(frame) == toWord(isa::switchStubs(cpu).unblocked)) finishLeaving(*thread, frame);

  const SignalAction action = actions.take(signal);
  // Another thread changed the action just now, to one that does nothing.
  if (action.handler == SignalAction::ignored || (action.handler == SignalAction::byDefault && !commonlyFatal(signal)))
    return;
  // SIGPROF is left out: it is a profiler's, which does not steer the program.
  if (signal == SIGALRM || signal == SIGVTALRM || (info->si_code == SI_TIMER && signal != SIGPROF)) {
    thread->countOne(Count::timerSignals);
  }
  const bool wasWaiting = isa::programCounter(frame) == state.afterWaiting && isa::systemCallResult(frame) == -EINTR;
  hideTranslation(*thread, *info, frame);

  isa::prepareHandlerCall(cpu, signal, info, frame, action.restorer);
  state.resume = action.handler;
  state.signalMask = maskForHandler(signal, action, wasWaiting ? state.maskWhileWaiting : signalMaskOf(frame));
  state.signalsHeld = true;
  const bool isFatal = action.handler == SignalAction::byDefault;
  isa::restartDispatcher(cpu, isFatal ? Exit::Kind::fatalSignal : Exit::Kind::signalHandler);
}

SignalActions& signalActions() { return actions; }

void startHandlingSignals(Process& process) {
  handledProcess = &process;
  actions.start();
}

void holdSignals(DispatchState& state) {
  std::uint64_t previous = 0;
  setSignalMask(allSignals, &previous);
  // Only now can no handler change the two any more.
  if (!std::exchange(state.signalsHeld, true)) state.signalMask = previous;
}

void returnFromSignal(TranslatedThread& thread) {
  DispatchState& state = thread.state();
  holdSignals(state);
  ucontext_t& frame = isa::returningFrame(thread.cpu());
  if (!isa::resumeTranslatedCode(thread.cpu(), frame)) {
    isa::programCounter(frame) = thread.codeFor(isa::programCounter(frame));
  }
  // The kernel restores everything, the signal mask included.
  state.signalsHeld = false;
  state.inEngine = false;
  isa::returnToFrame(frame);
}

void dieOfSignal(TranslatedThread& thread) {
  if (!thread.borrowsMemory) thread.process().writeProfile();
  dieOf(static_cast<int>(isa::callArgument(thread.cpu(), 0)));
}

}  // namespace ridgeline::counting
