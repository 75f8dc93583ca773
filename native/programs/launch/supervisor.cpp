#include "programs/launch/supervisor.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <utility>

#include "base/clock.hpp"
#include "programs/launch/proc.hpp"
#include "protocol/signals.hpp"

namespace ridgeline::launch {
namespace {

/// How long a cancelled program has between SIGTERM and SIGKILL.
constexpr std::uint64_t graceNanoseconds = 500'000'000;

/// Helpers, such as Open MPI's daemon or the reader of a shell's process substitution, end soon after their program.
constexpr std::uint64_t stragglerNanoseconds = 1'000'000'000;

/// For each step of ending a job.
constexpr std::uint64_t jobGraceNanoseconds = 4'000'000'000;

/// Only our own children are safe to kill by number: theirs cannot be reused before we wait for them.
bool killChildren(int number = SIGKILL) {
  bool killed = false;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
    const auto pid = static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (pid > 0 && parentOf(pid) == getpid()) killed = kill(pid, number) == 0 || killed;
  }
  return killed;
}

/// Each generation that dies hands us the next.
void endTree() {
  while (killChildren()) {
    ::wait(nullptr);
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
  }
}

/// Reaps whatever has ended, adopted orphans too.
std::optional<int> reap(pid_t child) {
  std::optional<int> result;
  int status = 0;
  for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
    // A child that `Interrupter` has stopped is reported too.
    if (ended == child && !WIFSTOPPED(status)) result = status;
  }
  return result;
}

int nextSignal(const sigset_t& watched, std::optional<std::uint64_t> deadline, siginfo_t& info) {
  if (!deadline) return sigwaitinfo(&watched, &info);
  const std::uint64_t time = now();
  const timespec left = toTimespec(*deadline > time ? *deadline - time : 0);
  return sigtimedwait(&watched, &info, &left);
}

/// False if one is still there when the time is up, or when a signal says that nobody waits any longer.
bool awaitChildren(const sigset_t& watched, std::uint64_t nanoseconds) {
  const std::uint64_t deadline = now() + nanoseconds;
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    siginfo_t info{};
    if (ended == 0 && nextSignal(watched, deadline, info) != SIGCHLD) return false;
  }
  return true;
}

/// A process that nobody has waited for yet is still there, but has no executable.
bool hasEnded(pid_t process) {
  std::error_code error;
  static_cast<void>(std::filesystem::read_symlink(procPath(process, "exe"), error));
  return error == std::errc::no_such_file_or_directory;
}

}  // namespace

Supervisor::Supervisor() : watched_(protocol::watchedSignals()) {
  sigset_t blocked = watched_;
  // Under `ulimit -f`, a file of ours that grows too large is to be an error, and not the end of the run.
  sigaddset(&blocked, SIGXFSZ);
  sigprocmask(SIG_BLOCK, &blocked, &originalMask_);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_PDEATHSIG, protocol::stopSignal);
}

void Supervisor::releaseChild() const {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigprocmask(SIG_SETMASK, &originalMask_, nullptr);
}

int Supervisor::await(pid_t child) {
  std::optional<std::uint64_t> deadline;
  for (;;) {
    siginfo_t info{};
    const int number = nextSignal(watched_, deadline, info);
    if (number == SIGCHLD) {
      if (const auto status = reap(child)) {
        if (cutShort_) endTree();
        return *status;
      }
    } else if (protocol::isUserSignal(number)) {
      kill(child, number);
    } else if (number == protocol::stopSignal) {
      cutShort_ = true;
      if (!deadline) deadline = now() + graceNanoseconds;
      kill(child, SIGTERM);
    } else if (number > 0) {
      cutShort_ = true;
      // What comes from the terminal has reached the program already.
      if (info.si_code != SI_KERNEL) kill(child, number);
    } else if (errno == EAGAIN) {
      deadline.reset();
      kill(child, SIGKILL);
    }
  }
}

int Supervisor::awaitJob(pid_t child, int stop) {
  std::optional<std::uint64_t> deadline;
  std::optional<int> status;
  siginfo_t info{};
  while (!status) {
    const int number = nextSignal(watched_, deadline, info);
    if (number == SIGCHLD) {
      status = reap(child);
    } else if (protocol::isUserSignal(number)) {
      kill(child, number);
    } else if (number > 0 ? !cutShort_ : errno == EAGAIN) {
      cutShort_ = true;
      kill(child, std::exchange(stop, stop == protocol::stopSignalOfSrun ? SIGTERM : SIGKILL));
      deadline = now() + jobGraceNanoseconds;
    }
  }
  if (!cutShort_) return *status;
  // The launcher does not wait for this node's ranks, which have become our children.
  deadline = now() + jobGraceNanoseconds;
  for (pid_t ended = 0; now() < *deadline && (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended == 0) nextSignal(watched_, deadline, info);
  }
  endTree();
  return *status;
}

bool Supervisor::endStragglers() const {
  if (awaitChildren(watched_, stragglerNanoseconds)) return false;
  killChildren(SIGTERM);
  if (!awaitChildren(watched_, graceNanoseconds)) endTree();
  return true;
}

void Supervisor::wait(std::uint64_t nanoseconds, pid_t process) const {
  constexpr std::uint64_t lookEvery = 10'000'000;
  const std::uint64_t end = nanoseconds > 0 ? now() + nanoseconds : INT64_MAX;
  while (now() < end && (process == 0 || !hasEnded(process))) {
    siginfo_t info{};
    const int number = nextSignal(watched_, process != 0 ? std::min(end, now() + lookEvery) : end, info);
    if (number > 0 && number != SIGCHLD) return;
  }
}

}  // namespace ridgeline::launch
