// One call whose amount of work depends on the source of entropy that the first argument names. It prints its steps,
// each of which is 1000 FLOPs. A second argument changes how it runs:
//   threads    also on two threads, which two creators start in another order in the counting pass
//   once       on two threads that share one seed, which the other one takes in the counting pass
//   fork       in two children too
//   killed     in two children too, which are then killed
//   greedy     after taking more entropy than the log holds
//   altered    with one more seed in the counting pass
#include <fcntl.h>
#include <likwid-marker.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <map>
#include <random>
#include <semaphore>
#include <string_view>
#include <thread>
#include <vector>

namespace {

using Seed = unsigned;
constexpr const char* device = "/dev/urandom";

void require(bool condition) {
  if (!condition) std::abort();
}

/// The compiler cannot see this size, so a fortified build calls the checking forms.
volatile std::size_t seedSize = sizeof(Seed);

template <typename Read>
Seed fromDescriptor(int descriptor, Read read) {
  Seed seed = 0;
  require(read(descriptor, seed) == sizeof seed);
  close(descriptor);
  return seed;
}

long plainRead(int descriptor, Seed& seed) { return read(descriptor, &seed, sizeof seed); }

template <typename Read>
Seed fromStream(Read read) {
  FILE* stream = std::fopen(device, "rb");
  Seed seed = 0;
  require(read(stream, seed) == 1);
  std::fclose(stream);
  return seed;
}

template <typename Read>
Seed byCharacter(Read read) {
  return fromStream([read](FILE* stream, Seed& seed) {
    for (std::size_t index = 0; index < sizeof seed; ++index) seed = (seed << 8U) + static_cast<Seed>(read(stream));
    return 1;
  });
}

/// The device's descriptor is closed, and its number goes to a pipe, whose data differs between the passes.
Seed beforeReuse(bool isCounting) {
  const int descriptor = open(device, O_RDONLY);
  const Seed seed = fromDescriptor(descriptor, plainRead);
  std::array<int, 2> ends{};
  const Seed sent = isCounting ? 2 : 1;
  require(pipe(ends.data()) == 0 && ends[0] == descriptor && write(ends[1], &sent, sizeof sent) == sizeof sent);
  require(fromDescriptor(ends[0], plainRead) == sent);
  return seed;
}

bool isCountingPass() {
  const char* preloaded = std::getenv("LD_PRELOAD");
  return preloaded != nullptr && std::strstr(preloaded, "counting") != nullptr;
}

template <typename Fill>
Seed filled(Fill fill) {
  Seed seed = 0;
  require(fill(seed));
  return seed;
}

Seed seedFrom(std::string_view name) {
  const auto opened = [](const char* path = device) { return open(path, O_RDONLY); };
  const std::map<std::string_view, std::function<Seed()>> sources{
      {"random_device", [] { return std::random_device()(); }},
      {"getrandom", [] { return filled([](Seed& seed) { return getrandom(&seed, sizeof seed, 0) > 0; }); }},
      {"getentropy", [] { return filled([](Seed& seed) { return getentropy(&seed, sizeof seed) == 0; }); }},
      {"syscall", [] { return filled([](Seed& seed) { return syscall(SYS_getrandom, &seed, sizeof seed, 0) > 0; }); }},
#if __GLIBC_PREREQ(2, 36)
      {"arc4random",
       [] {
         return arc4random() + arc4random_uniform(100000) + filled([](Seed& seed) {
                  arc4random_buf(&seed, sizeof seed);
                  return true;
                });
       }},
#endif
      {"read", [&] { return fromDescriptor(opened(), plainRead) + fromDescriptor(opened("/dev/random"), plainRead); }},
      {"read_chk",
       [&] { return fromDescriptor(opened(), [](int file, Seed& seed) { return read(file, &seed, seedSize); }); }},
      {"readv",
       [&] {
         return fromDescriptor(opened(), [](int file, Seed& seed) {
           const iovec part{&seed, sizeof seed};
           return readv(file, &part, 1);
         });
       }},
      {"dup", [&] { return fromDescriptor(dup(opened()), plainRead); }},
      {"reuse", [] { return beforeReuse(isCountingPass()); }},
      {"fread",
       [] { return fromStream([](FILE* file, Seed& seed) { return std::fread(&seed, sizeof seed, 1, file); }); }},
      {"fread_chk",
       [] { return fromStream([](FILE* file, Seed& seed) { return std::fread(&seed, seedSize, 1, file); }); }},
      {"fread_unlocked",
       [] { return fromStream([](FILE* file, Seed& seed) { return fread_unlocked(&seed, seedSize, 1, file); }); }},
      {"getc", [] { return byCharacter([](FILE* file) { return std::getc(file); }); }},
      {"getc_unlocked", [] { return byCharacter([](FILE* file) { return getc_unlocked(file); }); }},
      {"ifstream",
       [] {
         return filled(
             [](Seed& seed) { return std::ifstream(device).read(reinterpret_cast<char*>(&seed), sizeof seed).good(); });
       }},
  };
  const auto source = sources.find(name);
  // A script passes its seed as a number.
  return source != sources.end() ? source->second() : static_cast<Seed>(std::strtoul(name.begin(), nullptr, 10));
}

void work(Seed seed) {
  const long steps = 100 + (seed % 9973);
  LIKWID_MARKER_START("work");
  for (long step = 0; step < steps; ++step) {
    volatile float sum = 0;
    for (int i = 0; i < 1000; ++i) sum = sum + 1;
  }
  LIKWID_MARKER_STOP("work");
  std::printf("steps %ld\n", steps);
  std::fflush(stdout);
}

/// Two threads take turns at `action`. The counting pass reverses their order.
void inTurns(const std::function<void(Seed thread)>& action) {
  std::binary_semaphore firstIsDone(0);
  const auto run = [&](Seed thread) {
    const bool isFirst = (thread == 1) == isCountingPass();
    if (!isFirst) firstIsDone.acquire();
    action(thread);
    if (isFirst) firstIsDone.release();
  };
  const std::jthread zero(run, 0);
  const std::jthread one(run, 1);
}

}  // namespace

// For a program that loads this file as a library.
extern "C" void workBySeed(Seed seed) { work(seed); }
extern "C" void workByDevice() { work(seedFrom("random_device")); }

int main(int argc, char** argv) {
  const std::string_view source = argv[1];
  const std::string_view how = argc > 2 ? argv[2] : "";
  if (how == "threads") {
    inTurns([source](Seed creator) { std::jthread([=] { work(seedFrom(source) >> creator); }).join(); });
  } else if (how == "once") {
    inTurns([source](Seed thread) {
      static const Seed shared = seedFrom(source);
      work(shared >> thread);
    });
    return 0;
  } else if (how == "greedy") {
    std::vector<char> bytes(std::size_t{20} << 20U);
    require(getrandom(bytes.data(), bytes.size(), 0) > 0);
  } else if (how == "altered" && isCountingPass()) {
    seedFrom(source);
  }
  bool isChild = false;
  for (int children = how == "fork" || how == "killed" ? 2 : 0; children > 0 && !isChild; --children) {
    isChild = fork() == 0;
  }
  work(seedFrom(source));
  if (isChild && how == "killed") std::raise(SIGTERM);
  while (wait(nullptr) > 0) continue;
}
