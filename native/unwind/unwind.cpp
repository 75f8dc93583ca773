#include "unwind/unwind.hpp"

#include "unwind/stack_search.hpp"
#include "unwind/stepper.hpp"

namespace ridgeline::unwind {
namespace {

/// Assembly that declares itself a function and then says nothing more has the row of a first instruction throughout.
bool claimsToHaveNoFrame(const Rule& rule) {
  const Location& cfa = rule.row.cfa;
  return rule.kind == Rule::Kind::function && cfa.kind == Location::Kind::sum && cfa.base == stackPointer &&
         cfa.offset == (hasLinkRegister ? 0 : 8);
}

class Walker {
 public:
  Walker(const Registers& registers, const Memory& memory, std::span<CachedRule> cache)
      : stepper_(memory, cache), registers_(registers), frame_(stepper_.innermost(registers)) {}

  Path walk(std::span<std::uint64_t> frames) {
    mayRestart_ = claimsToHaveNoFrame(frame_.rule);
    while (depth_ < frames.size()) {
      frames[depth_++] = frame_.address;
      Step step = stepper_.byTables(frame_);
      if (step == Step::taken)
        followsFramePointers_ = false;
      else if (step != Step::outermost)
        step = recover(step);
      if (step != Step::taken) return {depth_, step == Step::outermost};
    }
    return {depth_, false};
  }

 private:
  Step recover(Step failure) {
    if (!frame_.rule.hasRow()) return stepWithoutTables();
    if (restart()) return Step::taken;
    const bool isAtEndOfStack = failure == Step::unreadable && frame_.rule.row.cfa.base == stackPointer;
    return !isAtEndOfStack && searchForCaller(stepper_, frame_) ? Step::taken : failure;
  }

  /// A wrong row of the innermost frame can hit on a stale return address, and the walk then fails only further on.
  bool restart() {
    if (!mayRestart_ || depth_ > 4) return false;
    mayRestart_ = false;
    Frame first = stepper_.innermost(registers_);
    const bool lacksOnlyARegister = depth_ > 1 && frame_.rule.row.cfa.base != stackPointer;
    if (depth_ == 1 || lacksOnlyARegister || !searchForCaller(stepper_, first)) return false;
    frame_ = first;
    depth_ = 1;
    return true;
  }

  /// Go and most just-in-time compilers keep frame pointers. Assembly among compiled code seldom does, and the frame
  /// pointer that it leaves alone would skip its callers.
  Step stepWithoutTables() {
    const bool searchesFirst = frame_.rule.kind == Rule::Kind::notInTables && !followsFramePointers_;
    if (searchesFirst && searchForCaller(stepper_, frame_)) return Step::taken;
    followsFramePointers_ = true;
    if (depth_ == 1 && stepOutOfFramelessFunction()) return Step::taken;
    const Step step = stepper_.byFramePointer(frame_);
    if (step == Step::taken || step == Step::outermost) return step;
    return !searchesFirst && searchForCaller(stepper_, frame_) ? Step::taken : step;
  }

  bool stepOutOfFramelessFunction() {
    Frame caller = frame_;
    const bool hasStepped = hasLinkRegister ? stepper_.byLinkRegister(caller) == Step::taken
                                            : stepper_.holdsReturnAddress(frame_.floor) &&
                                                  stepper_.throughSlot(caller, frame_.floor) == Step::taken;
    if (!hasStepped || !callsDirectly(caller, frame_)) return false;
    // A function that has a frame after all has the same return address in it.
    if (Frame framed = frame_; stepper_.byFramePointer(framed) == Step::taken && framed.address == caller.address)
      return false;
    frame_ = caller;
    return true;
  }

  Stepper stepper_;
  const Registers& registers_;
  Frame frame_;
  std::size_t depth_ = 0;
  bool mayRestart_ = false;
  bool followsFramePointers_ = false;
};

}  // namespace

Path walk(const Registers& registers, const Stack& stack, const AddressSpace& space, std::span<CachedRule> cache,
          std::span<std::uint64_t> frames) {
  return Walker(registers, {stack, space}, cache).walk(frames);
}

}  // namespace ridgeline::unwind
