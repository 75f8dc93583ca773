#pragma once

#include <array>
#include <csignal>
#include <cstddef>

namespace ridgeline::probe {

/// The stacks on which one thread takes its samples, so that they need no room on the program's. That may be a
/// coroutine's, and smaller than a signal's frame. This lies at the start of a mapping, and is never constructed.
class SampleStacks {
 public:
  /// Once for each mapping.
  void protect();

  /// Gives the calling thread an alternate stack, unless it has one of its own. False if that one is too small.
  bool install();
  /// False if the thread is running on it.
  bool uninstall();

  /// `sigaltstack`, as if the thread had no alternate stack but those that the program gives it.
  int exchange(const stack_t* wanted, stack_t* old);

  static bool hasRoomForSignal(const stack_t& stack);

  /// Runs a function on a stack that nothing else uses. All signals must be blocked.
  void run(void (*function)(void*), void* argument);

 private:
  /// A multiple of every page size.
  std::array<std::byte, std::size_t{64} << 10U> guard_;
  /// A handler of the program's that asks for an alternate stack, where the program has set none, runs here too.
  std::array<std::byte, std::size_t{256} << 10U> forSignals_;
  alignas(16) std::array<std::byte, std::size_t{64} << 10U> forWork_;
};

}  // namespace ridgeline::probe
