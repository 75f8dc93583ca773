// ridgeline-rank DIRECTORY
//
// What an MPI launcher starts in place of the program. It resolves this rank's pins and events on its node, has
// ridgeline-launch run the program, and leaves the recording in DIRECTORY, which all nodes share.
//
// When one rank fails, a launcher kills the process groups of the others. So the work is done by a worker in a session
// of its own, which outlives that for long enough to stop the program and save what it had measured.
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "programs/rank/run_rank.hpp"
#include "protocol/signals.hpp"

namespace ridgeline::rank {
namespace {

int awaitWorker(const Job& job, pid_t worker, const sigset_t& watched) {
  int status = 0;
  while (waitpid(worker, &status, WNOHANG) == 0) {
    const int number = sigwaitinfo(&watched, nullptr);
    if (number > 0 && number != SIGCHLD) kill(worker, job.signalToPassOn(number));
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int run(const char* directory) {
  const Job job(directory);
  const sigset_t watched = protocol::watchedSignals();
  sigset_t original;
  sigprocmask(SIG_BLOCK, &watched, &original);
  std::signal(SIGCHLD, SIG_DFL);
  const pid_t front = getpid();
  const pid_t worker = fork();
  if (worker < 0) throw Problem("Cannot fork: " + describeError(errno) + ".", "Check `ulimit -u`.");
  if (worker > 0) return awaitWorker(job, worker, watched);
  setsid();
  prctl(PR_SET_PDEATHSIG, protocol::stopSignal);
  return getppid() == front ? runRank(job, original) : EXIT_FAILURE;
}

void complain(const std::string& text) {
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  std::fprintf(stderr, "ridgeline-rank on %s: %s\n", host.data(), text.c_str());
}

}  // namespace
}  // namespace ridgeline::rank

int main(int argc, char** argv) {
  if (argc != 2) {
    std::fputs("ridgeline-rank is started by `ridgeline mpirun`.\n", stderr);
    return EXIT_FAILURE;
  }
  try {
    return ridgeline::rank::run(argv[1]);
  } catch (const ridgeline::Problem& problem) {
    ridgeline::rank::complain(problem.obstacle().reason + " " + problem.obstacle().remedy);
  } catch (const std::exception& error) {
    ridgeline::rank::complain(error.what());
  }
  return EXIT_FAILURE;
}
