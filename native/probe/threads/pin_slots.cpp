#include "probe/threads/pin_slots.hpp"

#include <span>

namespace ridgeline::probe {

PinSlots::Round& PinSlots::roundOf(const void* pool) {
  for (Round& round : std::span(rounds_.data(), roundCount_)) {
    if (round.pool == pool) return round;
  }
  if (roundCount_ == rounds_.size()) return rounds_.back();
  Round& round = rounds_[roundCount_++];
  round = {pool, mainSlot_ + 1, length_ > 0 ? arena_.makeArray<std::atomic<std::uint32_t>>(length_) : nullptr};
  if (round.holders != nullptr) round.holders[mainSlot_ % length_] = 1;
  return round;
}

SlotLease PinSlots::take(const void* pool) {
  Round& round = roundOf(pool);
  if (round.holders == nullptr) return {round.next++};
  std::uint32_t emptiest = round.next % length_;
  for (std::uint32_t step = 1; step < length_ && round.holders[emptiest] > 0; ++step) {
    const std::uint32_t slot = (round.next + step) % length_;
    if (round.holders[slot] < round.holders[emptiest]) emptiest = slot;
  }
  round.next = emptiest + 1;
  ++round.holders[emptiest];
  return {emptiest, &round.holders[emptiest]};
}

}  // namespace ridgeline::probe
