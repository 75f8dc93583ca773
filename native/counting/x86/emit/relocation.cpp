#include "counting/x86/emit/relocation.hpp"

#include <cstring>

namespace ridgeline::counting::x86 {
namespace {

/// A RIP-relative operand and one with a base and a 32-bit displacement differ only in the ModRM byte.
void relocate(const RipOperand& rip, std::span<std::uint8_t> bytes, Assembler& code, Scratch& scratch) {
  auto distance = static_cast<std::int64_t>(rip.target - (toWord(code.here()) + bytes.size()));
  if (distance != static_cast<std::int32_t>(distance)) {
    // The prefix fixes the half of the register file, and r12 as a base would need a SIB byte.
    const GprSet excluded = rip.highBase ? GprSet::high().complement().with(Gpr::r12) : GprSet::high();
    const Xbyak::Reg64 base = scratch.borrow(Use::base, excluded);
    code.mov(base, rip.target);
    constexpr int registerField = 0b00'111'000;
    constexpr int withDisplacement = 0b10'000'000;
    std::uint8_t& modRm = bytes[rip.modRmOffset];
    modRm = static_cast<std::uint8_t>(withDisplacement | (modRm & registerField) | (base.getIdx() & 7));
    distance = 0;
  }
  const auto displacement = static_cast<std::int32_t>(distance);
  std::memcpy(&bytes[rip.displacementOffset], &displacement, sizeof displacement);
}

}  // namespace

void copyInstruction(const Instruction& instruction, Assembler& code, Scratch& scratch) {
  std::array all = instruction.bytes;
  const std::span bytes = std::span(all).first(instruction.length);
  if (instruction.rip) relocate(*instruction.rip, bytes, code, scratch);
  code.copy(bytes);
  scratch.pass(instruction);
}

}  // namespace ridgeline::counting::x86
