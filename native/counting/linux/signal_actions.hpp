#pragma once

#include <csignal>
#include <cstdint>

#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {

/// The kernel's `struct sigaction`, which is not libc's.
struct SignalAction {
  std::uintptr_t handler;
  std::uint64_t flags;
  std::uintptr_t restorer;
  std::uint64_t mask;

  static constexpr std::uintptr_t byDefault = 0;
  static constexpr std::uintptr_t ignored = 1;
};

inline constexpr std::uint64_t allSignals = ~std::uint64_t{0};

/// Whether the engine catches the signal even where its action is the default.
bool commonlyFatal(int signal);

/// The actions that the program believes it has installed. The kernel has the engine's handler in place of each of the
/// program's, and of the default for the signals that commonly end a program.
class SignalActions {
 public:
  /// Takes over the actions that the process started with.
  void start();

  /// `rt_sigaction`. Signals must be held.
  long change(int signal, const SignalAction* wanted, SignalAction* previous);

  /// The action for a signal that is being delivered. Resets a one-shot action.
  SignalAction take(int signal);

  /// To be held across a fork.
  SpinLock& lock() { return lock_; }

 private:
  static constexpr int signalCount = 64;

  [[nodiscard]] static long install(int signal, SignalAction action);

  SpinLock lock_;
  std::array<SignalAction, signalCount + 1> actions_{};
};

}  // namespace ridgeline::counting
