// ridgeline-launch DIRECTORY PROGRAM [ARGUMENT...]
//
// Starts a program as the plan in DIRECTORY says, waits for it, and leaves the outcome there. Its own exit status only
// tells whether it did that; the program's is in the outcome.
#include <sched.h>
#include <sys/resource.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <optional>
#include <span>
#include <system_error>

#include "base/clock.hpp"
#include "launch/environment.hpp"
#include "launch/supervisor.hpp"
#include "launch/tree_counters.hpp"
#include "launch/tree_sampler.hpp"

namespace ridgeline::launch {
namespace {

namespace fs = std::filesystem;

void require(bool succeeded, const char* action) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), action);
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe makePipe() {
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "cannot make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// The program starts on the whole list, where even one without the probe stays. The probe then pins each thread.
void confine(const protocol::Plan& plan) {
  if (plan.cpuCount == 0) return;
  std::array<cpu_set_t, protocol::maxCpus / CPU_SETSIZE> mask{};
  for (const std::uint16_t cpu : std::span(plan.cpus.data(), plan.cpuCount)) CPU_SET_S(cpu, sizeof mask, mask.data());
  require(sched_setaffinity(0, sizeof mask, mask.data()) == 0, "cannot use the chosen CPUs");
}

/// Each thread takes a descriptor for each event.
void allowManyDescriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

protocol::Outcome run(const protocol::Plan& plan, const fs::path& directory, Supervisor& supervisor, char** argv) {
  Pipe gate = makePipe();
  Pipe failure = makePipe();
  const pid_t child = fork();
  require(child >= 0, "cannot fork");
  if (child == 0) {
    supervisor.releaseChild();
    gate.writer = {};
    // The gate closes when the counters are attached.
    char nothing = 0;
    gate.reader.readValue(nothing);
    execvp(argv[0], argv);
    _exit(failure.writer.writeValue(errno) ? EXIT_FAILURE : 127);
  }
  failure.writer = {};
  const TreeCounters counters(plan, child);
  std::optional<TreeSampler> sampler;
  if (plan.sampleLines) sampler.emplace(child);
  protocol::Outcome outcome;
  const std::uint64_t startTime = now();
  gate.writer = {};
  outcome.waitStatus = supervisor.await(child);
  outcome.nanoseconds = now() - startTime;
  failure.reader.readValue(outcome.startError);
  counters.read(outcome);
  if (sampler) sampler->finish(directory);
  return outcome;
}

void launch(const fs::path& directory, char** argv) {
  Supervisor supervisor;
  protocol::Plan plan;
  require(Descriptor::open((directory / protocol::planFileName).c_str(), O_RDONLY).readValue(plan) && isValid(plan),
          "cannot read the plan");
  const auto isAwaited = [&] { return getppid() == plan.requester; };
  if (plan.pass != protocol::Pass::build) prepareEnvironment(plan, directory);
  if (plan.groupCount > 0) allowManyDescriptors();
  confine(plan);
  const protocol::Outcome outcome = isAwaited() ? run(plan, directory, supervisor, argv) : protocol::Outcome{};
  if (!isAwaited()) {
    fs::remove_all(directory);
    return;
  }
  require(Descriptor::open((directory / protocol::outcomeFileName).c_str(), O_WRONLY).writeValue(outcome),
          "cannot write the outcome");
}

}  // namespace
}  // namespace ridgeline::launch

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("ridgeline-launch is started by `ridgeline run`.\n", stderr);
    return EXIT_FAILURE;
  }
  try {
    ridgeline::launch::launch(argv[1], argv + 2);
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ridgeline-launch: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
