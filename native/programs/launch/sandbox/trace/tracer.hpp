#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "programs/launch/sandbox/trace/call.hpp"
#include "programs/launch/sandbox/trace/processes.hpp"
#include "programs/launch/sandbox/trace/registers.hpp"

namespace ridgeline::sandbox {

/// Follows a process and all that descend from it with ptrace, and gives a handler each call that the filter stops. If
/// the tracer dies, the kernel kills them all.
class Tracer {
 public:
  using Handler = std::function<void(Call&)>;

  /// Throws `Blocked` if the kernel does not allow it.
  Tracer(pid_t program, Processes& processes, Handler handler);

  /// Until the last of them has ended.
  void run();

 private:
  /// A call that the kernel is making, and whose end the tracer has to see.
  struct Pending {
    /// As the program had them. Absent if the tracer has changed none.
    std::optional<Registers> registers;
    /// Without one, the call is the tracer's own, which maps the thread's buffer.
    std::function<long(long)> afterwards;
  };

  struct Task {
    std::uint64_t buffer = 0;
    std::optional<Pending> pending;
  };

  void onStop(pid_t task, int status);
  void onCall(pid_t task);
  void onReturn(pid_t task);
  void onClone(pid_t parent);
  void onExec(pid_t process);
  void onSignal(pid_t task, int signal);
  void onEnd(pid_t task);
  /// A process that is killed in the middle of a fork never tells of its child.
  void adoptOrphans();
  /// False if the thread has to map one first, after which it repeats its call.
  bool findBuffer(pid_t task, Registers registers);
  void resume(pid_t task, int signal = 0);

  Processes& processes_;
  Handler handler_;
  std::map<pid_t, Task> tasks_;
  /// By process: the buffers of threads that have ended.
  std::map<pid_t, std::vector<std::uint64_t>> spareBuffers_;
  /// New tasks that stopped before their parent told of them.
  std::set<pid_t> unannounced_;
};

}  // namespace ridgeline::sandbox
