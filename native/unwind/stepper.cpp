#include "unwind/stepper.hpp"

#include <array>

#include "unwind/expression.hpp"
#include "unwind/instructions.hpp"
#include "unwind/rule_cache.hpp"

namespace ridgeline::unwind {
namespace {

using Kind = Location::Kind;

std::optional<std::uint64_t> valueIn(const Registers& registers, unsigned number) {
  return registers.has(number) ? std::optional(registers[number]) : std::nullopt;
}

void assign(Registers& registers, unsigned number, std::optional<std::uint64_t> value) {
  if (value) registers.set(number, *value);
}

std::uint64_t offsetOf(const Location& location) { return static_cast<std::uint64_t>(location.offset); }

}  // namespace

const Rule* Stepper::ruleAt(std::uint64_t address) {
  if (isExhausted()) return nullptr;
  --lookUpsLeft_;
  return findRule(memory.space, cache_, address);
}

Frame Stepper::innermost(const Registers& registers) {
  const Rule* rule = ruleAt(registers.pc);
  return {registers, registers.pc, registers[stackPointer], rule != nullptr ? *rule : Rule{}};
}

std::optional<std::uint64_t> Stepper::valueOf(const Location& location, const Frame& frame,
                                              std::optional<std::uint64_t> cfa) const {
  std::optional<std::uint64_t> value;
  if (location.kind == Kind::sum || location.kind == Kind::atSum) {
    value = location.base == Location::cfa ? cfa : valueIn(frame.registers, location.base);
    if (value) *value += offsetOf(location);
  } else if (location.kind == Kind::expression || location.kind == Kind::atExpression) {
    value = evaluate(frame.address + offsetOf(location), frame.registers, memory, cfa);
  }
  return value && (location.kind == Kind::atSum || location.kind == Kind::atExpression) ? memory.word(*value) : value;
}

/// Moves the frame to its caller, of whose registers it then knows none.
Step Stepper::returnTo(Frame& frame, std::uint64_t address, std::uint64_t floor) {
  const bool wasInterrupted = frame.rule.kind == Rule::Kind::signalFrame;
  const std::uint64_t pc = withoutSignature(address);
  const std::uint64_t inside = wasInterrupted ? pc : pc - 1;
  // A handler may have a stack of its own. A function that keeps its return address in a register needs none.
  if (!wasInterrupted && (floor < frame.floor || (floor == frame.floor && inside == frame.address))) return Step::wrong;
  const Rule* rule = ruleAt(inside);
  if (rule == nullptr) return Step::wrong;
  if (!wasInterrupted && rule->call == Rule::Call::none && rule->kind != Rule::Kind::signalFrame) return Step::wrong;
  frame.registers.forgetAll();
  frame.registers.pc = pc;
  frame.address = inside;
  frame.floor = floor;
  frame.rule = *rule;
  return Step::taken;
}

Step Stepper::withCfa(Frame& frame, std::uint64_t cfa) {
  const Row& row = frame.rule.row;
  std::array<std::optional<std::uint64_t>, restoredRegisters.size()> values;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const unsigned number = restoredRegisters[index];
    if (row.saved[index].kind != Kind::unchanged)
      values[index] = valueOf(row.saved[index], frame, cfa);
    else
      values[index] = number == stackPointer ? cfa : valueIn(frame.registers, number);
  }
  if (!values.front()) return row.ofReturnAddress().isSavedInFrame() ? Step::unreadable : Step::unknown;
  // A signal frame of AArch64 has the link register two words before the program counter.
  std::optional<std::uint64_t> link;
  if (hasLinkRegister && frame.rule.kind == Rule::Kind::signalFrame)
    link = memory.word(frame.floor + offsetOf(row.ofReturnAddress()) - 16);
  const Step step = returnTo(frame, *values.front(), values.back().value_or(cfa));
  if (step != Step::taken) return step;
  for (std::size_t index = 1; index < values.size(); ++index)
    assign(frame.registers, restoredRegisters[index], values[index]);
  assign(frame.registers, returnAddress, link);
  return step;
}

Step Stepper::byTables(Frame& frame) {
  if (!frame.rule.hasRow()) return Step::unknown;
  const Row& row = frame.rule.row;
  if (row.ofReturnAddress().kind == Kind::undefined) return Step::outermost;
  if (const std::optional<std::uint64_t> cfa = valueOf(row.cfa, frame, std::nullopt)) return withCfa(frame, *cfa);
  // On AArch64, a callee without tables hides the stack pointer. But x29 points to where the function has saved it.
  if (hasLinkRegister && row.ofFramePointer().isSavedInFrame() && frame.registers.has(framePointer))
    return withCfa(frame, frame.registers[framePointer] - offsetOf(row.ofFramePointer())) == Step::taken
               ? Step::taken
               : Step::unknown;
  return Step::unknown;
}

Step Stepper::byFramePointer(Frame& frame) {
  if (!frame.registers.has(framePointer)) return Step::unknown;
  const std::uint64_t record = frame.registers[framePointer];
  if (record % 8 != 0 || record + 8 < frame.floor || !memory.isInStack(record + 8)) return Step::wrong;
  const std::optional<std::uint64_t> outer = memory.word(record);
  const Step step = returnTo(frame, memory.stackWord(record + 8), record + 16);
  // Go starts a goroutine with a return address that follows no call.
  if (step != Step::taken) return outer == 0 && frame.rule.call != Rule::Call::none ? Step::outermost : step;
  assign(frame.registers, framePointer, outer);
  if (!hasLinkRegister) frame.registers.set(stackPointer, record + 16);
  return step;
}

Step Stepper::byLinkRegister(Frame& frame) {
  if (!hasLinkRegister || !frame.registers.has(returnAddress)) return Step::unknown;
  const std::optional<std::uint64_t> record = valueIn(frame.registers, framePointer);
  const Step step = returnTo(frame, frame.registers[returnAddress], frame.floor);
  if (step == Step::taken) assign(frame.registers, framePointer, record);
  return step;
}

Step Stepper::throughSlot(Frame& frame, std::uint64_t slot) {
  // A row that describes a frame of some size is right, and only the register that it starts from was unknown.
  const Row& row = frame.rule.row;
  if (frame.rule.kind == Rule::Kind::function && row.ofReturnAddress().isSavedInFrame() &&
      (hasLinkRegister || row.cfa.base != stackPointer)) {
    frame.registers.forget(framePointer);
    return withCfa(frame, slot - offsetOf(row.ofReturnAddress()));
  }
  // AArch64 saves the frame pointer just below the return address. On x86-64 it may well be untouched.
  const std::optional<std::uint64_t> record =
      hasLinkRegister ? memory.word(slot - 8) : valueIn(frame.registers, framePointer);
  const Step step = returnTo(frame, memory.word(slot).value_or(0), slot + 8);
  if (step != Step::taken) return step;
  assign(frame.registers, framePointer, record);
  if (!hasLinkRegister) frame.registers.set(stackPointer, slot + 8);
  return step;
}

bool Stepper::holdsReturnAddress(std::uint64_t slot) {
  if (isExhausted()) return false;
  --wordsLeft_;
  // Most words are floating-point numbers, small integers or pointers into the stack, and cost no look-up.
  const std::uint64_t address = withoutSignature(memory.word(slot).value_or(0));
  if (address < 0x10000 || address >> 48 != 0 || memory.isInStack(address)) return false;
  const Rule* rule = ruleAt(address - 1);
  return rule != nullptr && rule->call != Rule::Call::none;
}

}  // namespace ridgeline::unwind
