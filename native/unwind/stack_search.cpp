#include "unwind/stack_search.hpp"

namespace ridgeline::unwind {
namespace {

/// The kernels of OpenBLAS keep buffers of up to 36 KB on the stack.
constexpr std::uint64_t searchedBytes = 64 << 10;
/// This covers the registers that a prologue saves.
constexpr std::uint64_t prologueBytes = 256;
/// Beyond the part of the stack that is at hand, a search has to ask for each word, so it ends after this many bytes.
constexpr std::uint64_t distantBytes = 2 << 10;
/// Stale return addresses do not form a chain as long as this.
constexpr unsigned convincingSteps = 24;
/// A chain that runs off the end of a copied stack is believed after this many steps.
constexpr unsigned stepsBeforeTheEnd = 2;

template <bool MaySearchAgain>
bool searchRange(Stepper& stepper, Frame& frame, std::uint64_t start, std::uint64_t bytes);

/// The search has lost the frame pointer, so one frame that needs it may be crossed by a second search.
template <bool MaySearchAgain>
bool leadsToStart(Stepper& stepper, Frame frame) {
  for (unsigned steps = 0; steps < convincingSteps; ++steps) {
    const Step step = stepper.byTables(frame);
    if (step == Step::taken) continue;
    if (step == Step::outermost) return true;
    if constexpr (MaySearchAgain) {
      const bool needsLostRegister = frame.rule.row.cfa.base != stackPointer || !frame.registers.has(stackPointer);
      if (frame.rule.hasRow() && needsLostRegister)
        return searchRange<false>(stepper, frame, frame.floor, searchedBytes);
    }
    return step == Step::unreadable && steps >= stepsBeforeTheEnd;
  }
  return true;
}

/// What earlier calls left in a frame's unused variables can lead to its real return address, and so pass for callers.
/// A direct call of the frame's own function a little further on gives them away.
void skipStaleFrames(Stepper& stepper, const Frame& callee, Frame& caller) {
  Frame frame = caller;
  for (unsigned steps = 0; steps < 8; ++steps) {
    if (callsDirectly(frame, callee)) {
      caller = frame;
      return;
    }
    if (stepper.byTables(frame) != Step::taken) return;
  }
}

template <bool MaySearchAgain>
bool searchRange(Stepper& stepper, Frame& frame, std::uint64_t start, std::uint64_t bytes) {
  for (std::uint64_t offset = 0; offset < bytes && !stepper.isExhausted(); offset += 8) {
    const std::uint64_t slot = (start & ~std::uint64_t{7}) + offset;
    if (offset >= distantBytes && !stepper.memory.isInStack(slot)) return false;
    if (!stepper.holdsReturnAddress(slot)) continue;
    Frame caller = frame;
    if (stepper.throughSlot(caller, slot) != Step::taken || !leadsToStart<MaySearchAgain>(stepper, caller)) continue;
    if constexpr (MaySearchAgain) skipStaleFrames(stepper, frame, caller);
    frame = caller;
    return true;
  }
  return false;
}

/// Code that aligns the stack keeps the old stack pointer in a register, which leads past its buffers at once.
bool searchNearSavedStackPointer(Stepper& stepper, Frame& frame) {
  std::uint64_t lowest = frame.floor + searchedBytes;
  for (const unsigned number : {basePointer, framePointer}) {
    const std::uint64_t value = frame.registers.has(number) ? frame.registers[number] : 0;
    if (value > frame.floor && value < lowest) lowest = value;
  }
  constexpr std::uint64_t leastAlignment = 64;
  return frame.floor % leastAlignment == 0 && lowest < frame.floor + searchedBytes &&
         searchRange<true>(stepper, frame, lowest, prologueBytes);
}

}  // namespace

bool callsDirectly(const Frame& caller, const Frame& callee) {
  if (caller.rule.call != Rule::Call::direct) return false;
  const std::uint64_t target = caller.address + static_cast<std::uint64_t>(caller.rule.target);
  if (callee.rule.hasRow()) return target == callee.address + static_cast<std::uint64_t>(callee.rule.function);
  // Without tables the start of the function is unknown, but it is not far back.
  return callee.address - target < 4096;
}

bool searchForCaller(Stepper& stepper, Frame& frame) {
  if (Frame caller = frame;
      stepper.byLinkRegister(caller) == Step::taken && caller.rule.hasRow() && leadsToStart<true>(stepper, caller)) {
    frame = caller;
    return true;
  }
  return searchRange<true>(stepper, frame, frame.floor, prologueBytes) || searchNearSavedStackPointer(stepper, frame) ||
         searchRange<true>(stepper, frame, frame.floor + prologueBytes, searchedBytes);
}

}  // namespace ridgeline::unwind
