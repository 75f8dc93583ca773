#include "counting/linux/signal_actions.hpp"

#include <algorithm>
#include <cerrno>
#include <mutex>

#include "counting/back_end.hpp"

namespace ridgeline::counting {
namespace {

constexpr std::uint64_t hasRestorer = 0x04000000;

}  // namespace

bool commonlyFatal(int signal) {
  constexpr std::array fatal{SIGHUP,  SIGINT,  SIGILL,  SIGABRT, SIGBUS, SIGFPE,
                             SIGSEGV, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};
  return std::ranges::find(fatal, signal) != fatal.end();
}

void SignalActions::start() {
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

long SignalActions::install(int signal, SignalAction action) {
  const bool handled = action.handler > SignalAction::ignored;
  if (handled || (action.handler == SignalAction::byDefault && commonlyFatal(signal))) {
    // The kernel must not reset the action for a delivery that is only put off.
    action = {
        .handler = toWord(&isa::onSignal),
        .flags = (action.flags & ~std::uint64_t{SA_RESETHAND | SA_NODEFER}) | SA_SIGINFO | hasRestorer,
        .restorer = isa::signalRestorer(),
        .mask = allSignals,
    };
  }
  return kernel(SYS_rt_sigaction, signal, &action, nullptr, sizeof action.mask);
}

}  // namespace ridgeline::counting
