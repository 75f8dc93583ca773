#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// One thread's counters at one moment. The slots are laid out as `protocol/plan.hpp` says, and owned elsewhere.
struct Snapshot {
  std::span<std::uint64_t> slots;
  protocol::Health health{};
  /// The perf counters begin again at 0 when they are reopened, so they only compare within one epoch.
  std::uint32_t epoch = 0;
};

// A loop, not std::copy: the counting engine would charge a call of libc's memmove to the program.
inline void copy(const Snapshot& from, Snapshot& to) {
  for (std::size_t slot = 0; slot < to.slots.size(); ++slot) to.slots[slot] = from.slots[slot];
  to.health = from.health;
  to.epoch = from.epoch;
}

inline std::uint64_t* sumsOf(protocol::TallyRecord& tally) { return reinterpret_cast<std::uint64_t*>(&tally + 1); }

template <typename Record>
void addInterval(Record& tally, std::uint64_t start, std::uint64_t stop) {
  if (tally.lastStop == 0) tally.firstStart = start;
  tally.lastStop = stop;
  tally.time += stop - start;
}

inline void clear(protocol::TallyRecord& tally, std::size_t slotCount) {
  tally.calls = tally.time = tally.mpiTime = tally.nestedTime = tally.firstStart = tally.lastStop = 0;
  tally.health = {};
  for (std::size_t slot = 0; slot < slotCount; ++slot) sumsOf(tally)[slot] = 0;
}

}  // namespace ridgeline::probe
