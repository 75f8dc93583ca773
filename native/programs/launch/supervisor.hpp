#pragma once

#include <sys/types.h>

#include <csignal>
#include <cstdint>

namespace ridgeline::launch {

/// Waits for, signals and ends the program and all that descends from it. The program stays in our process group, so
/// that it can read the terminal and gets the terminal's signals itself; its orphans become our children, so none can
/// slip away.
class Supervisor {
 public:
  /// The launcher constructs this before its fork.
  Supervisor();

  /// The child calls this before its exec.
  void releaseChild() const;

  /// Returns the child's wait status. If a signal cut the run short, the whole tree has ended by then.
  int await(pid_t child);
  /// The same for an MPI launcher, which is in a session of its own. Any but a user signal cancels: the launcher gets
  /// `stop`, and its ranks have time to save their results.
  int awaitJob(pid_t child, int stop);
  /// Once the child has ended: gives what it left running a moment, and then ends that. True if anything had to be
  /// ended.
  [[nodiscard]] bool endStragglers() const;
  /// Without a child: waits for a signal, for the time to pass, or for another's process to end. 0 leaves either out.
  void wait(std::uint64_t nanoseconds, pid_t process) const;
  [[nodiscard]] bool wasCutShort() const { return cutShort_; }

 private:
  sigset_t watched_{};
  sigset_t originalMask_{};
  bool cutShort_ = false;
};

}  // namespace ridgeline::launch
