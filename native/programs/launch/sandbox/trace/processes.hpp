#pragma once

#include <sys/types.h>

#include <map>
#include <set>
#include <vector>

#include "programs/launch/sandbox/history.hpp"
#include "programs/launch/sandbox/registry.hpp"
#include "programs/launch/sandbox/settings.hpp"

namespace ridgeline::sandbox {

/// The run's own processes. Programs seed their generators and name their files by their process id, so each is shown
/// the id that it had in the first run: the n-th child of a process gets that of the n-th child there.
class Processes {
 public:
  Processes(const History& history, const Settings& settings, pid_t launcher);

  void addProcess(pid_t process, pid_t parent);
  void addThread(pid_t task, pid_t process) { processOf_[task] = process; }
  void remove(pid_t task);

  /// 0 for a task that is not one of this tracer's, or has ended.
  [[nodiscard]] pid_t processOf(pid_t task) const;
  [[nodiscard]] std::vector<pid_t> all() const;
  /// Of this rank or another, and still running.
  [[nodiscard]] bool isOwn(pid_t task) const;
  [[nodiscard]] bool hasEnded(pid_t task) const { return ended_.contains(task); }

  /// Both leave an id that they do not know as it is. A negative one names a process group.
  [[nodiscard]] pid_t shownIdOf(pid_t real) const;
  [[nodiscard]] pid_t realIdOf(pid_t shown) const;

 private:
  void show(pid_t real, pid_t shown);

  const History& history_;
  bool isShared_;
  /// For the other ranks of this host: "shown-ID" has the real id, and "real-ID" exists while the process runs.
  Registry registry_;
  std::map<pid_t, pid_t> processOf_;
  std::set<pid_t> ended_;
  std::map<pid_t, pid_t> shownIds_;
  std::map<pid_t, pid_t> realIds_;
  /// By parent: the ids that its next children get, the first one last.
  std::map<pid_t, std::vector<pid_t>> unborn_;
};

}  // namespace ridgeline::sandbox
