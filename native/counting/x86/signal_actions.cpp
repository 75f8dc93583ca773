#include "counting/x86/signal_actions.hpp"

#include <algorithm>
#include <cerrno>
#include <mutex>

extern "C" void ridgeline_return_from_signal();

// The engine's handler returns here when it has put a signal off.
asm(R"(
    .text
    .hidden ridgeline_return_from_signal
    .globl ridgeline_return_from_signal
ridgeline_return_from_signal:
    mov $15, %eax
    syscall
)");
static_assert(SYS_rt_sigreturn == 15);

namespace ridgeline::counting::x86 {
namespace {

constexpr std::uint64_t hasRestorer = 0x04000000;

}  // namespace

bool commonlyFatal(int signal) {
  constexpr std::array fatal{SIGHUP,  SIGINT,  SIGILL,  SIGABRT, SIGBUS, SIGFPE,
                             SIGSEGV, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};
  return std::ranges::find(fatal, signal) != fatal.end();
}

void SignalActions::start(Handler handler) {
  handler_ = handler;
  for (int signal = 1; signal <= signalCount; ++signal) {
    SignalAction& action = actions_[static_cast<std::size_t>(signal)];
    kernel(SYS_rt_sigaction, signal, nullptr, &action, sizeof action.mask);
    if (commonlyFatal(signal)) static_cast<void>(install(signal, action));
  }
}

long SignalActions::change(int signal, const SignalAction* wanted, SignalAction* previous) {
  if (signal < 1 || signal > signalCount) return -EINVAL;
  const std::scoped_lock guard(lock_);
  SignalAction& action = actions_[static_cast<std::size_t>(signal)];
  const SignalAction before = action;
  if (wanted != nullptr) {
    if (const long error = install(signal, *wanted); error != 0) return error;
    action = *wanted;
  }
  if (previous != nullptr) *previous = before;
  return 0;
}

SignalAction SignalActions::take(int signal) {
  const std::scoped_lock guard(lock_);
  SignalAction& action = actions_[static_cast<std::size_t>(signal)];
  const SignalAction taken = action;
  if ((action.flags & SA_RESETHAND) != 0) {
    action.handler = SignalAction::byDefault;
    static_cast<void>(install(signal, action));
  }
  return taken;
}

long SignalActions::install(int signal, SignalAction action) const {
  const bool handled = action.handler > SignalAction::ignored;
  if (handled || (action.handler == SignalAction::byDefault && commonlyFatal(signal))) {
    // The kernel must not reset the action for a delivery that is only put off.
    action = {
        .handler = toWord(handler_),
        .flags = (action.flags & ~std::uint64_t{SA_RESETHAND | SA_NODEFER}) | SA_SIGINFO | hasRestorer,
        .restorer = toWord(&ridgeline_return_from_signal),
        .mask = allSignals,
    };
  }
  return kernel(SYS_rt_sigaction, signal, &action, nullptr, sizeof action.mask);
}

}  // namespace ridgeline::counting::x86
