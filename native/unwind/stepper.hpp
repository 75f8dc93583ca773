// Takes single steps from a frame to its caller, and refuses a step that does not arrive behind a call.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "unwind/memory.hpp"

namespace ridgeline::unwind {

struct Frame {
  Registers registers;
  /// The address whose rule applies, as `walk` reports it.
  std::uint64_t address = 0;
  /// No part of this frame or its callers lies below this. It is the stack pointer, where that is known.
  std::uint64_t floor = 0;
  Rule rule = {};
};

enum class Step : std::uint8_t {
  taken,
  /// The frame is the one in which the thread started.
  outermost,
  /// There is no row, or it needs a register that is unknown.
  unknown,
  /// The row leads to memory that cannot be read, as happens at the end of a copied stack.
  unreadable,
  /// The row leads to something that is no return address.
  wrong,
};

/// A step that is not taken leaves its frame as it was.
class Stepper {
 public:
  Stepper(const Memory& threadMemory, std::span<CachedRule> cache) : memory(threadMemory), cache_(cache) {}

  Frame innermost(const Registers& registers);
  Step byTables(Frame& frame);
  Step byFramePointer(Frame& frame);
  /// Steps to the return address that the link register of AArch64 holds.
  Step byLinkRegister(Frame& frame);
  /// Supposes that the frame's return address is in this word of the stack.
  Step throughSlot(Frame& frame, std::uint64_t slot);
  /// Whether this word of the stack points behind a call.
  bool holdsReturnAddress(std::uint64_t slot);

  /// Whether the walk has used up the look-ups of rules or the words to search that bound its time.
  bool isExhausted() const { return lookUpsLeft_ == 0 || wordsLeft_ == 0; }

  const Memory memory;

 private:
  const Rule* ruleAt(std::uint64_t address);
  std::optional<std::uint64_t> valueOf(const Location& location, const Frame& frame,
                                       std::optional<std::uint64_t> cfa) const;
  Step withCfa(Frame& frame, std::uint64_t cfa);
  Step returnTo(Frame& frame, std::uint64_t address, std::uint64_t floor);

  std::span<CachedRule> cache_;
  unsigned lookUpsLeft_ = 4096;
  unsigned wordsLeft_ = 32768;
};

}  // namespace ridgeline::unwind
