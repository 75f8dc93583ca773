// ridgeline-bench node                     the CPU's features and the available memory
// ridgeline-bench time LIBRARY TRIAL...    each trial's laps, as soon as it has ended
// ridgeline-bench show LIBRARY TRIAL...    the numbers that each trial's sweeps leave behind, to check a routine by
//
// It prints a line of JSON for each answer. LIBRARY holds the routines: of kernels it knows nothing else.
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/utsname.h>

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <mutex>
#include <span>
#include <utility>

#include "base/problem.hpp"
#include "include/likwid.h"
#include "programs/bench/node.hpp"
#include "programs/bench/streams.hpp"
#include "programs/bench/team.hpp"

namespace ridgeline::bench {
namespace {

template <typename Range, typename Print>
void printList(const Range& items, Print print) {
  std::cout << '[';
  for (const char* separator = ""; const auto& item : items) {
    std::cout << std::exchange(separator, ",");
    print(item);
  }
  std::cout << ']';
}

void printNode() {
  utsname system{};
  uname(&system);
  std::cout << R"({"architecture":")" << system.machine << R"(","availableBytes":)" << availableBytes()
            << R"(,"features":)";
  printList(cpuFeatures(), [](std::string_view feature) { std::cout << std::quoted(feature); });
  std::cout << "}\n";
}

void printTiming(const Timing& timing, double otherLoad) {
  // From the first lap on, since JSON's numbers cannot hold the nanoseconds of a long uptime.
  const auto origin = static_cast<std::int64_t>(timing.threads.front().laps.at(0).begin);
  std::cout << R"({"sweeps":)" << timing.sweeps << R"(,"otherLoad":)" << otherLoad << R"(,"threads":)";
  printList(timing.threads, [&](const ThreadTiming& thread) {
    std::cout << R"({"cpu":)" << thread.cpu << R"(,"laps":)";
    printList(thread.laps, [&](const Lap& lap) {
      std::cout << R"({"begin":)" << static_cast<std::int64_t>(lap.begin) - origin << R"(,"end":)"
                << static_cast<std::int64_t>(lap.end) - origin << R"(,"cpuTime":)" << lap.cpuTime << '}';
    });
    std::cout << R"(,"pages":)";
    printList(thread.pages, [](const auto& pages) {
      printList(pages, [](const auto& entry) { std::cout << '[' << entry.first << ',' << entry.second << ']'; });
    });
    std::cout << '}';
  });
  std::cout << "}\n" << std::flush;
}

template <typename Element>
void printElements(const std::byte* start, std::size_t bytes) {
  printList(std::span(reinterpret_cast<const Element*>(start), bytes / sizeof(Element)),
            [](Element element) { std::cout << std::setprecision(17) << element; });
}

void show(const LoadedTrial& loaded) {
  const Share& share = loaded.trial.shares.front();
  HugePageBuffer buffer;
  const Streams streams(buffer, share, loaded.trial.fill);
  Results results;
  const auto print = loaded.trial.fill == Fill::doubles   ? printElements<double>
                     : loaded.trial.fill == Fill::singles ? printElements<float>
                                                          : printElements<std::int64_t>;
  const auto printStreams = [&] { printList(streams.starts(), [&](std::byte* start) { print(start, share.bytes); }); };
  std::cout << R"({"before":)";
  printStreams();
  loaded.routine(share.rounds, streams.starts().data(), loaded.trial.sweeps, results.bytes.data());
  std::cout << R"(,"after":)";
  printStreams();
  std::cout << R"(,"results":)";
  print(results.bytes.data(), results.bytes.size());
  std::cout << "}\n";
}

std::vector<LoadedTrial> loadTrials(const char* file, std::span<char* const> descriptions) {
  void* library = dlopen(file, RTLD_NOW);
  if (library == nullptr) throw Problem(std::string("The kernels cannot be loaded: ") + dlerror() + ".");
  std::vector<LoadedTrial> trials;
  for (const char* text : descriptions) {
    Trial trial = parseTrial(text);
    auto* routine = reinterpret_cast<Routine*>(dlsym(library, ("kernel_" + trial.symbol).c_str()));
    if (routine == nullptr) throw Problem(std::string(file) + " lacks " + trial.symbol + ".", "Run `npm run build`.");
    trials.push_back({std::move(trial), routine});
  }
  return trials;
}

/// Reports the exception that is being handled: the reason on one line, the remedy on the next.
[[noreturn]] void fail() {
  static std::mutex firstFailure;
  firstFailure.lock();
  try {
    throw;
  } catch (const Problem& problem) {
    std::cerr << problem.what() << '\n' << problem.obstacle().remedy << '\n';
  } catch (const std::exception& error) {
    std::cerr << "The benchmark failed: " << error.what() << ".\n";
  }
  std::_Exit(EXIT_FAILURE);
}

void runCommand(std::span<char* const> arguments) {
  const std::string_view verb = arguments.empty() ? "" : arguments[0];
  if (verb == "node") return printNode();
  if (arguments.size() < 3 || (verb != "time" && verb != "show")) {
    throw Problem("ridgeline-bench is started by `ridgeline bench`.");
  }
  const std::vector<LoadedTrial> trials = loadTrials(arguments[1], arguments.subspan(2));
  if (verb == "show") {
    for (const LoadedTrial& loaded : trials) show(loaded);
    return;
  }
  // A kernel that crashes would dump gigabytes of streams.
  const rlimit noCore{};
  setrlimit(RLIMIT_CORE, &noCore);
  const OtherLoad load;
  Team(trials, [&](const Timing& timing) { printTiming(timing, load.average()); }).run(fail);
  likwid_markerClose();
}

}  // namespace
}  // namespace ridgeline::bench

int main(int argc, char** argv) {
  try {
    ridgeline::bench::runCommand({argv + 1, argv + argc});
  } catch (...) {
    ridgeline::bench::fail();
  }
}
