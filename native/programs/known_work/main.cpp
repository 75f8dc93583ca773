// ridgeline-known-work BYTES KEY...
//
// Does known amounts of work, a marked region for each, to check counters against. It does only the work that tells
// something about one of the KEYs, and prints "REGION<tab>KEYS<tab>AMOUNT" for each amount. BYTES is a size that no
// cache holds.
#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>

#include "include/likwid.h"
#include "programs/known_work/loops.hpp"

namespace ridgeline::known_work {
namespace {

using Keys = std::span<char* const>;

/// Long enough that the markers' own few hundred instructions are lost in it.
constexpr std::uint64_t rounds = 2'000'000;
constexpr std::size_t lineBytes = 64;

/// Prints the amount if it is wanted.
bool announce(Keys wanted, std::string_view region, std::string_view keys, std::uint64_t amount) {
  const std::string list = "," + std::string(keys) + ",";
  const auto isListed = [&](const std::string& key) { return list.find("," + key + ",") != std::string::npos; };
  if (std::ranges::none_of(wanted, isListed)) return false;
  std::printf("%s\t%s\t%" PRIu64 "\n", std::string(region).c_str(), std::string(keys).c_str(), amount);
  return true;
}

template <typename Work>
void inRegion(const std::string& name, Work work) {
  likwid_markerStartRegion(name.c_str());
  work();
  likwid_markerStopRegion(name.c_str());
}

void runLoops(Keys wanted) {
  for (const Loop& loop : loops()) {
    bool isWanted = loop.isSupported && announce(wanted, loop.name, loop.keys, loop.amount * copies * rounds);
    // Any loop would do for these two.
    if (loop.name == "load") {
      isWanted |= announce(wanted, loop.name, "instructions", (copies + 2) * rounds);
      isWanted |= announce(wanted, loop.name, "branches", rounds);
    }
    if (isWanted) inRegion(std::string(loop.name), [&] { loop.run(rounds); });
  }
}

/// Each line comes from memory, and passes every cache on its way.
void runSweep(Keys wanted, std::size_t bytes) {
  constexpr std::uint64_t sweeps = 4;
  bool isWanted = false;
  for (const char* keys : {"l2ReadBytes", "l3ReadBytes", "memoryReadBytes,memoryBytes"}) {
    isWanted |= announce(wanted, "read from memory", keys, sweeps * bytes);
  }
  if (!isWanted) return;
  const std::vector<char> memory(bytes, 1);
  const auto sweep = [&] {
    for (std::size_t at = 0; at < bytes; at += lineBytes) asm volatile("" : : "r"(memory[at]) : "memory");
  };
  // The first leaves no dirty line to be written back in the others.
  sweep();
  inRegion("read from memory", [&] {
    for (std::uint64_t count = 0; count < sweeps; ++count) sweep();
  });
}

}  // namespace
}  // namespace ridgeline::known_work

int main(int argc, char** argv) {
  if (argc < 3) {
    std::fputs("ridgeline-known-work is started by `ridgeline doctor`.\n", stderr);
    return EXIT_FAILURE;
  }
  try {
    ridgeline::known_work::runLoops({argv + 2, argv + argc});
    ridgeline::known_work::runSweep({argv + 2, argv + argc}, std::strtoull(argv[1], nullptr, 10));
    likwid_markerClose();
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ridgeline-known-work: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
