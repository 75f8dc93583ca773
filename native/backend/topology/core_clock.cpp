#include "backend/topology/core_clock.hpp"

#include <algorithm>
#include <future>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "protocol/cpu_mask.hpp"

namespace ridgeline::topology {
namespace {

constexpr std::uint64_t addsPerRound = 128;
constexpr std::uint64_t roundsPerTrial = 2000;
/// Long enough for an idle core to speed up.
constexpr std::uint64_t nanosecondsInAll = 50'000'000;

/// Each addition waits for the one before, and takes one cycle on every x86-64 and AArch64 core. It doubles a register,
/// as recent cores fold additions of constants away.
std::uint64_t addInChain(std::uint64_t value) {
#if defined(__x86_64__)
  asm volatile(".rept %c1\n add %0, %0\n .endr" : "+r"(value) : "i"(addsPerRound) : "cc");
#elif defined(__aarch64__)
  asm volatile(".rept %c1\n add %0, %0, %0\n .endr" : "+r"(value) : "i"(addsPerRound));
#else
  throw Problem("The clock is only measured on x86-64 and AArch64.");
#endif
  return value;
}

double clockOfCaller() {
  // Interruptions only ever make a trial longer, and most trials are too short to meet one.
  std::uint64_t fastest = UINT64_MAX;
  for (const std::uint64_t end = now() + nanosecondsInAll; now() < end || fastest == UINT64_MAX;) {
    const std::uint64_t start = now();
    for (std::uint64_t round = 0, value = start; round < roundsPerTrial; ++round) value = addInChain(value);
    fastest = std::min(fastest, now() - start);
  }
  if (fastest == 0) throw Problem("This node's timer is too coarse to measure the clock.");
  return static_cast<double>(addsPerRound * roundsPerTrial) / toSeconds(fastest);
}

}  // namespace

double measureCoreClock(std::optional<std::uint16_t> cpu) {
  if (!cpu) return clockOfCaller();
  // In a thread of its own, so that the caller keeps its affinity.
  const auto pinned = [only = *cpu] {
    if (!protocol::CpuMask({&only, 1}).applyTo(0))
      throw Problem("This job may not use CPU " + std::to_string(only) + ".");
    return clockOfCaller();
  };
  return std::async(std::launch::async, pinned).get();
}

}  // namespace ridgeline::topology
