#pragma once

#include <sys/types.h>
#include <sys/user.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>

#include "programs/launch/sampling/unfinished_transfer.hpp"
#include "unwind/registers.hpp"

namespace ridgeline::launch {

/// Stops running threads for a moment with ptrace, where there is no other way to learn their registers. A thread is
/// traced only during that moment. If it was in a system call, the call is carried on as though nothing had happened.
///
/// It never waits for a thread, because `Supervisor` collects every wait status. One thread must make all calls.
class Interrupter {
 public:
  struct Stop {
    pid_t process;
    pid_t task;
    unwind::Registers registers;
    bool wasInSystemCall;
  };

  [[nodiscard]] bool isTracing(pid_t task) const { return tracees_.contains(task); }

  /// Asks a thread that is not traced to stop, and returns 0 or an errno.
  int interrupt(pid_t process, pid_t task);

  /// Shows the threads that have stopped to `inspect`, and lets them go on.
  void serve(const std::function<void(const Stop&)>& inspect);

  /// The nanoseconds after which `serve` is due again, if any thread is traced.
  [[nodiscard]] std::optional<std::uint64_t> pause() const;

 private:
  struct Tracee {
    pid_t process = 0;
    /// When it was last told to stop or to go on.
    std::uint64_t since = 0;
    /// The calls that it still has to make to finish a transfer, and the registers to return with after those.
    std::deque<SystemCall> calls{};
    user_regs_struct registers{};
    bool hasEnteredCall = false;
  };

  /// These return whether the thread is still traced.
  static bool onStop(pid_t task, Tracee& tracee, int signal, bool isOurs,
                     const std::function<void(const Stop&)>& inspect);
  static bool onTransferStop(pid_t task, Tracee& tracee, int signal, bool isAtCall);
  bool isStillThere(pid_t task, const Tracee& tracee);

  std::map<pid_t, Tracee> tracees_;
};

}  // namespace ridgeline::launch
