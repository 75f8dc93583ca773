// What the counting engine counts. The probe stores these as it stores hardware events, and the backend names them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ridgeline::counting {

enum class Count : std::uint8_t {
  instructions,
  // In OpenMP runtimes, MPI and the dynamic loader. Waiting makes these vary, so they are in no other count.
  runtimeInstructions,
  loads,
  stores,
  loadBytes,
  storeBytes,
  flopsDoubleScalar,
  flopsDouble128,
  flopsDouble256,
  flopsDouble512,
  flopsSingleScalar,
  flopsSingle128,
  flopsSingle256,
  flopsSingle512,
  flopsHalf,
  flopsX87,
  // Reads of the time-stamp counter by the main program: a clock that cannot be replayed.
  timestampReads,
  // Random numbers that the main program took from the CPU, which cannot be replayed either.
  randomReads,
  // Both kinds of read by a library. Mostly they leave the work as it is, and a confirmation tells.
  libraryEntropyReads,
  // Forks and spawns. What those processes do is in their own counts.
  processesStarted,
  // These include the threads that the probe does not see, since they are not started by `pthread_create`.
  threadsStarted,
  // Signals of timers that reached a handler: another clock that cannot be replayed.
  timerSignals,
  // From the cache model, and 0 without it: what a level delivers towards the core, and what is written back to it.
  l2ReadBytes,
  l2WriteBytes,
  l3ReadBytes,
  l3WriteBytes,
  memoryReadBytes,
  memoryWriteBytes,
  // The part of `memoryReadBytes` that plain stores fetched.
  writeAllocateBytes,
  // The traffic that no cache up to the last octave's end would avoid. The octaves' counts follow it.
  unreusedBytes,
};

/// Traffic is also sorted by the size of the smallest cache that would avoid it, in octaves from this size up.
inline constexpr std::uint64_t smallestReuseCache = std::uint64_t{16} << 10;
inline constexpr std::size_t reuseOctaves = 14;

/// The traffic that a cache of the octave's greatest size avoids, and one of half that size does not.
constexpr Count reusedBytes(std::size_t octave) {
  return static_cast<Count>(static_cast<std::size_t>(Count::unreusedBytes) + 1 + octave);
}

/// The same bytes, each weighted by how far into the octave its size lies, from 0 to 1. That places a step within it.
constexpr Count reuseMoment(std::size_t octave) { return reusedBytes(reuseOctaves + octave); }

inline constexpr auto countNames = std::to_array<std::string_view>({
    "instructions",
    "runtimeInstructions",
    "loads",
    "stores",
    "loadBytes",
    "storeBytes",
    "flopsDoubleScalar",
    "flopsDouble128",
    "flopsDouble256",
    "flopsDouble512",
    "flopsSingleScalar",
    "flopsSingle128",
    "flopsSingle256",
    "flopsSingle512",
    "flopsHalf",
    "flopsX87",
    "timestampReads",
    "randomReads",
    "libraryEntropyReads",
    "processesStarted",
    "threadsStarted",
    "timerSignals",
    "l2ReadBytes",
    "l2WriteBytes",
    "l3ReadBytes",
    "l3WriteBytes",
    "memoryReadBytes",
    "memoryWriteBytes",
    "writeAllocateBytes",
    "unreusedBytes",
    "reusedBytes0",
    "reusedBytes1",
    "reusedBytes2",
    "reusedBytes3",
    "reusedBytes4",
    "reusedBytes5",
    "reusedBytes6",
    "reusedBytes7",
    "reusedBytes8",
    "reusedBytes9",
    "reusedBytes10",
    "reusedBytes11",
    "reusedBytes12",
    "reusedBytes13",
    "reuseMoment0",
    "reuseMoment1",
    "reuseMoment2",
    "reuseMoment3",
    "reuseMoment4",
    "reuseMoment5",
    "reuseMoment6",
    "reuseMoment7",
    "reuseMoment8",
    "reuseMoment9",
    "reuseMoment10",
    "reuseMoment11",
    "reuseMoment12",
    "reuseMoment13",
});
static_assert(countNames.size() == static_cast<std::size_t>(reuseMoment(reuseOctaves)));

/// One thread's running totals. They only ever grow.
struct Counts {
  std::array<std::uint64_t, countNames.size()> values{};

  std::uint64_t& operator[](Count count) { return values[static_cast<std::size_t>(count)]; }
  std::uint64_t operator[](Count count) const { return values[static_cast<std::size_t>(count)]; }
};

/// Whether the engine has seen all that a thread ran. Anything but `complete` makes the counts unavailable.
enum class Coverage : std::uint8_t {
  complete,
  engineAbsent,
  startedBeforeEngine,
  unknownInstruction,
  unreadableCode,
  outOfMemory,
  unsupportedCriticalSection,
};

struct Explanation {
  std::string_view reason;
  std::string_view remedy;
};

constexpr Explanation explain(Coverage coverage) {
  switch (coverage) {
    case Coverage::complete: return {};
    case Coverage::startedBeforeEngine:
      return {"A thread was running before the counting engine started.",
              "Remove libraries that start threads from LD_PRELOAD."};
    case Coverage::unknownInstruction:
      return {"The program ran an instruction that the counting engine cannot follow.",
              "Build it for x86-64-v4 or older."};
    case Coverage::unreadableCode:
      return {"The counting engine could not read the program's code or its memory map.",
              "Check that /proc is mounted and that the program has a file descriptor to spare."};
    case Coverage::outOfMemory:
      return {"The counting engine ran out of room for translated code.",
              "Unless the program generates code without end, raise `ulimit -v`, and check that no security policy "
              "forbids writable code."};
    case Coverage::unsupportedCriticalSection:
      return {"The program has a restartable sequence (rseq) that the counting engine cannot translate.",
              "Keep calls, string instructions and masked instructions out of its critical section."};
    case Coverage::engineAbsent: break;
  }
  return {"The counting engine did not start in this process.", "It needs a dynamically linked x86-64 program."};
}

}  // namespace ridgeline::counting
