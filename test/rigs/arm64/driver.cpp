// driver [--cpu] [--sandbox] [--samples] EVENTS... -- PROGRAM [ARGUMENT...]
//
// One pass, as the addon would make it. Each EVENTS is a set, with commas between its names; --cpu counts all of CPU 0.
// --sandbox contains the program, as a user with no rights.
// Prints "= REGION EVENT VALUE SOURCE" for the first thread, with tabs between. With --samples it also prints
// "running FUNCTIONS" or "asleep FUNCTIONS" for each call path, and "sampled EVENT FUNCTION AMOUNT".
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>
#include <sstream>

#include "backend/recording/run.hpp"

namespace {

namespace fs = std::filesystem;
using namespace ridgeline::recording;

void print(const std::string& region, const Readings& readings, const std::vector<std::string>& names) {
  for (std::size_t index = 0; index < readings.size(); ++index) {
    const Reading& reading = readings[index];
    const char* source = reading.obstacle ? "unavailable" : reading.scaled ? "estimated" : "measured";
    std::cout << std::fixed << "=\t" << region << '\t' << names[index] << '\t' << reading.value << '\t' << source
              << '\n';
  }
}

void print(const Profile& profile) {
  if (profile.obstacle) throw std::runtime_error(profile.obstacle->reason);
  const auto nameOf = [&](std::uint32_t place) {
    return profile.code.functions[profile.code.places[place].function].name;
  };
  std::vector<std::string> calls;
  calls.reserve(profile.paths->nodes.size());
  for (const PathNode& node : profile.paths->nodes)
    calls.push_back((node.parent ? calls[*node.parent] : "") + " " + nameOf(node.place));
  for (const SampledThread& thread : profile.paths->threads) {
    for (const PathTime& time : thread.times)
      std::cout << (time.blocked > 0 ? "asleep" : "running") << calls[time.node] << '\n';
  }
  for (const auto& [event, place, amount] : profile.events)
    std::cout << "sampled " << event << ' ' << nameOf(place) << ' ' << std::fixed << amount << '\n';
}

Recording record(char** argv) {
  RunRequest request;
  request.directory = fs::temp_directory_path() / std::to_string(getpid());
  request.pass = ridgeline::protocol::Pass::timed;
  for (; std::string_view(*argv) != "--"; ++argv) {
    if (std::string_view(*argv) == "--cpu") {
      request.pass = ridgeline::protocol::Pass::watch;
      request.external.cpus = {ridgeline::topology::CpuId{0}};
      continue;
    }
    if (std::string_view(*argv) == "--samples") {
      request.sampleLines = true;
      continue;
    }
    if (std::string_view(*argv) == "--sandbox") {
      request.sideEffects = ridgeline::protocol::SideEffects::none;
      constexpr uid_t nobody = 65534;
      if (setuid(nobody) != 0) throw std::runtime_error("cannot become nobody");
      continue;
    }
    std::vector<std::string>& set = request.eventSets.emplace_back();
    std::istringstream names(*argv);
    for (std::string name; std::getline(names, name, ',');) set.push_back(name);
  }
  fs::create_directory(request.directory);
  const Run run(request);

  std::string launcher = fs::read_symlink("/proc/self/exe").parent_path() / "ridgeline-launch";
  std::string directory = request.directory;
  argv[-1] = launcher.data();
  argv[0] = directory.data();
  pid_t child = 0;
  if (posix_spawn(&child, launcher.c_str(), nullptr, nullptr, argv - 1, environ) == 0) waitpid(child, nullptr, 0);
  return run.collect();
}

}  // namespace

int main(int /*argc*/, char** argv) {
  try {
    const Recording recording = record(argv + 1);
    const std::vector<std::string>& names = recording.eventNames.ofThreads;
    if (recording.sandbox && recording.sandbox->blocked) std::cout << recording.sandbox->blocked->reason << '\n';
    if (!recording.total.targets.empty()) print("outside", recording.total.targets.at(0), names);
    if (recording.profile) print(*recording.profile);
    for (const Process& process : recording.processes) {
      for (const Tally& tally : process.lifetimes) print("lifetime", tally.readings, names);
      for (const Region& region : process.regions) print(region.name, region.tallies.at(0).readings, names);
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
