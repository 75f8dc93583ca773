// Which thread gets which slot of the pin list.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "probe/arena.hpp"

namespace ridgeline::probe {

/// A thread's hold on one entry of the pin list.
struct SlotLease {
  std::uint32_t slot = 0;
  /// Null for a thread that takes no slot, and where there is no list.
  std::atomic<std::uint32_t>* holders = nullptr;

  /// To be called when the thread has ended.
  void release() const {
    if (holders != nullptr) --*holders;
  }
};

/// Hands the slots out in order. Once the list has wrapped round, those whose threads have ended come first.
///
/// Each library's pool goes through the list on its own, from the slot after the main thread's: it works while the
/// program's other threads wait, so both should have all the CPUs. Calls must not overlap.
class PinSlots {
 public:
  /// With a `length` of 0, the slots never run out.
  PinSlots(std::uint32_t length, std::uint32_t mainSlot, Arena& arena)
      : length_(length), mainSlot_(mainSlot), arena_(arena) {}

  /// `pool` is null for the program's own threads.
  SlotLease take(const void* pool);
  [[nodiscard]] std::uint32_t mainSlot() const { return mainSlot_; }

 private:
  struct Round {
    const void* pool = nullptr;
    std::uint32_t next = 0;
    std::atomic<std::uint32_t>* holders = nullptr;
  };

  Round& roundOf(const void* pool);

  std::uint32_t length_;
  std::uint32_t mainSlot_;
  Arena& arena_;
  std::array<Round, 8> rounds_{};
  std::size_t roundCount_ = 0;
};

}  // namespace ridgeline::probe
