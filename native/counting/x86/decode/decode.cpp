#include <algorithm>

#include "counting/x86/decode/decoded.hpp"

namespace ridgeline::counting::x86 {
namespace {

Gpr enclosingGpr(ZydisRegister reg) {
  const ZydisRegister wide = ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, reg);
  return ZydisRegisterGetClass(wide) == ZYDIS_REGCLASS_GPR64 ? static_cast<Gpr>(numberOf(wide)) : Gpr::none;
}

bool canFollow(const Decoded& decoded) {
  const std::string_view name = decoded.mnemonic();
  const auto eipRelative = [](const ZydisDecodedOperand& operand) {
    return operand.type == ZYDIS_OPERAND_TYPE_MEMORY && operand.mem.base == ZYDIS_REGISTER_EIP;
  };
  return decoded.info.meta.branch_type != ZYDIS_BRANCH_TYPE_FAR && !name.starts_with("iret") && name != "sysenter" &&
         !(name.starts_with("tdp") && name.ends_with("ps")) && std::ranges::none_of(decoded.operands(), eipRelative);
}

void readFlow(const Decoded& decoded, Instruction& instruction) {
  const ZydisDecodedOperand& first = decoded.allOperands[0];
  const bool direct = decoded.info.raw.imm[0].is_relative != 0;
  if (direct) instruction.target = instruction.end() + toWord(decoded.info.raw.imm[0].value.s);

  switch (decoded.info.mnemonic) {
    case ZYDIS_MNEMONIC_JMP: instruction.flow = direct ? Flow::jump : Flow::indirectJump; break;
    case ZYDIS_MNEMONIC_CALL: instruction.flow = direct ? Flow::call : Flow::indirectCall; break;
    case ZYDIS_MNEMONIC_RET:
      instruction.flow = Flow::ret;
      instruction.poppedBytes = static_cast<std::uint16_t>(decoded.info.raw.imm[0].value.u);
      return;
    case ZYDIS_MNEMONIC_SYSCALL: instruction.flow = Flow::systemCall; return;
    case ZYDIS_MNEMONIC_XBEGIN: instruction.flow = Flow::beginTransaction; return;
    case ZYDIS_MNEMONIC_JRCXZ:
    case ZYDIS_MNEMONIC_JECXZ:
    case ZYDIS_MNEMONIC_LOOP:
    case ZYDIS_MNEMONIC_LOOPE:
    case ZYDIS_MNEMONIC_LOOPNE: instruction.flow = Flow::shortBranch; return;
    default:
      if (direct) instruction.flow = Flow::branch;
      instruction.condition = decoded.info.opcode & 0xf;
      return;
  }
  if (!direct && first.type == ZYDIS_OPERAND_TYPE_REGISTER) instruction.targetRegister = enclosingGpr(first.reg.value);
}

void readRegisters(const Decoded& decoded, Instruction& instruction) {
  for (const ZydisDecodedOperand& operand : decoded.operands()) {
    if (operand.type == ZYDIS_OPERAND_TYPE_REGISTER) {
      instruction.uses.add(enclosingGpr(operand.reg.value));
      if (isWritten(operand)) instruction.writes.add(enclosingGpr(operand.reg.value));
    } else if (operand.type == ZYDIS_OPERAND_TYPE_MEMORY) {
      instruction.uses.add(enclosingGpr(operand.mem.base));
      instruction.uses.add(enclosingGpr(operand.mem.index));
    }
  }
  // The decoder leaves out the `al` of `xlat`, and what the kernel or a hypervisor reads.
  const ZydisInstructionCategory category = decoded.info.meta.category;
  if (decoded.info.mnemonic == ZYDIS_MNEMONIC_XLAT || category == ZYDIS_CATEGORY_INTERRUPT ||
      category == ZYDIS_CATEGORY_VTX || category == ZYDIS_CATEGORY_SGX) {
    instruction.uses = GprSet::all();
  }
  if (category == ZYDIS_CATEGORY_STRINGOP) instruction.writes = instruction.uses;
}

void readFlags(const Decoded& decoded, Instruction& instruction) {
  const ZydisAccessedFlags* flags = decoded.info.cpu_flags;
  instruction.readsFlags = flags != nullptr && flags->tested != 0;
  // A list, because the tables cannot tell: a shift by 0 changes no flag, and some CPUs keep an "undefined" one.
  switch (decoded.info.mnemonic) {
    case ZYDIS_MNEMONIC_ADD:
    case ZYDIS_MNEMONIC_SUB:
    case ZYDIS_MNEMONIC_CMP:
    case ZYDIS_MNEMONIC_NEG:
    case ZYDIS_MNEMONIC_TEST:
    case ZYDIS_MNEMONIC_AND:
    case ZYDIS_MNEMONIC_OR:
    case ZYDIS_MNEMONIC_XOR:
    case ZYDIS_MNEMONIC_COMISS:
    case ZYDIS_MNEMONIC_COMISD:
    case ZYDIS_MNEMONIC_UCOMISS:
    case ZYDIS_MNEMONIC_UCOMISD:
    case ZYDIS_MNEMONIC_VCOMISS:
    case ZYDIS_MNEMONIC_VCOMISD:
    case ZYDIS_MNEMONIC_VUCOMISS:
    case ZYDIS_MNEMONIC_VUCOMISD: instruction.killsFlags = true; break;
    case ZYDIS_MNEMONIC_UD2:
    case ZYDIS_MNEMONIC_HLT:
    case ZYDIS_MNEMONIC_INT:
    case ZYDIS_MNEMONIC_INT3: instruction.traps = true; break;
    default: break;
  }
}

bool hasHighBase(const ZydisDecodedInstruction& info) {
  switch (info.encoding) {
    case ZYDIS_INSTRUCTION_ENCODING_EVEX: return info.raw.evex.B == 0;
    case ZYDIS_INSTRUCTION_ENCODING_VEX: return info.raw.vex.B == 0;
    case ZYDIS_INSTRUCTION_ENCODING_XOP: return info.raw.xop.B == 0;
    default: return (info.attributes & ZYDIS_ATTRIB_HAS_REX) != 0 && info.raw.rex.B != 0;
  }
}

AccessKind kindOfAccess(const Decoded& decoded, const ZydisDecodedOperand& operand) {
  if (!isWritten(operand)) return AccessKind::load;
  std::string_view name = decoded.mnemonic();
  if (name.starts_with('v')) name.remove_prefix(1);
  const bool streams = name.starts_with("movnt") || name.starts_with("movdir") || name == "maskmovdqu";
  return streams ? AccessKind::stream : AccessKind::store;
}

Segment segmentOf(ZydisRegister reg) {
  if (reg == ZYDIS_REGISTER_FS) return Segment::fs;
  return reg == ZYDIS_REGISTER_GS ? Segment::gs : Segment::flat;
}

MemoryOperand memoryOperand(const Decoded& decoded, const ZydisDecodedOperand& operand, std::uintptr_t next) {
  return {
      .base = enclosingGpr(operand.mem.base),
      .index = enclosingGpr(operand.mem.index),
      .scale = std::max<std::uint8_t>(operand.mem.scale, 1),
      .segment = segmentOf(operand.mem.segment),
      .narrowAddress = decoded.info.address_width == 32,
      .displacement =
          operand.mem.disp.value + static_cast<std::int64_t>(operand.mem.base == ZYDIS_REGISTER_RIP ? next : 0),
      .bytes = static_cast<std::uint16_t>(operand.size / 8),
      .kind = kindOfAccess(decoded, operand),
  };
}

void readMemory(const Decoded& decoded, Instruction& instruction) {
  const ZydisDecodedInstruction& info = decoded.info;
  for (const ZydisDecodedOperand& operand : decoded.operands()) {
    if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY) continue;
    const MemoryOperand memory = memoryOperand(decoded, operand, instruction.end());
    if (operand.mem.base == ZYDIS_REGISTER_RIP) {
      instruction.rip = {toWord(memory.displacement), info.raw.modrm.offset, info.raw.disp.offset, hasHighBase(info)};
    }
    const bool pushOrPop =
        operand.visibility == ZYDIS_OPERAND_VISIBILITY_HIDDEN && operand.mem.segment == ZYDIS_REGISTER_SS;
    if (pushOrPop || !decoded.accessesMemory(operand) || instruction.operandCount == instruction.operands.size())
      continue;
    instruction.operands[instruction.operandCount++] = memory;
    if (operand.mem.type == ZYDIS_MEMOP_TYPE_VSIB) {
      // Gathers and scatters come in pairs of opcodes: the even one has 32-bit indices, the odd one 64-bit.
      instruction.vectorIndex = {numberOf(operand.mem.index), static_cast<std::uint8_t>(4 << (info.opcode & 1))};
    }
  }
}

std::optional<Assignment> assignmentOf(const Decoded& decoded, std::uintptr_t next) {
  const auto wideRegister = [](const ZydisDecodedOperand& operand) {
    const bool isWide = operand.type == ZYDIS_OPERAND_TYPE_REGISTER && operand.size == 64;
    return isWide ? enclosingGpr(operand.reg.value) : Gpr::none;
  };
  const ZydisMnemonic mnemonic = decoded.info.mnemonic;
  const Gpr target = decoded.info.operand_count_visible > 0 ? wideRegister(decoded.allOperands[0]) : Gpr::none;
  if (target == Gpr::none) return std::nullopt;
  const auto step = [target](std::int64_t by) { return Assignment{target, {.base = target, .displacement = by}}; };
  if (mnemonic == ZYDIS_MNEMONIC_INC || mnemonic == ZYDIS_MNEMONIC_DEC)
    return step(mnemonic == ZYDIS_MNEMONIC_INC ? 1 : -1);
  if (decoded.info.operand_count_visible != 2) return std::nullopt;

  const ZydisDecodedOperand& source = decoded.allOperands[1];
  const bool moves = mnemonic == ZYDIS_MNEMONIC_MOV;
  if (source.type == ZYDIS_OPERAND_TYPE_IMMEDIATE) {
    if (mnemonic == ZYDIS_MNEMONIC_ADD) return step(source.imm.value.s);
    if (mnemonic == ZYDIS_MNEMONIC_SUB) return step(-source.imm.value.s);
  } else if (source.type == ZYDIS_OPERAND_TYPE_MEMORY) {
    if (moves || mnemonic == ZYDIS_MNEMONIC_LEA) return Assignment{target, memoryOperand(decoded, source, next), moves};
  } else if (const Gpr other = wideRegister(source); other != Gpr::none && (moves || mnemonic == ZYDIS_MNEMONIC_ADD)) {
    return Assignment{target, {.base = other, .index = moves ? Gpr::none : target}};
  }
  return std::nullopt;
}

std::uintptr_t constantOf(const Decoded& decoded, const Instruction& instruction) {
  if (decoded.info.mnemonic == ZYDIS_MNEMONIC_LEA && instruction.rip) return instruction.rip->target;
  const ZydisDecodedOperand& source = decoded.allOperands[1];
  const bool movesImmediate =
      decoded.info.mnemonic == ZYDIS_MNEMONIC_MOV && source.type == ZYDIS_OPERAND_TYPE_IMMEDIATE;
  return movesImmediate ? source.imm.value.u : 0;
}

}  // namespace

bool Decoded::accessesMemory(const ZydisDecodedOperand& operand) const {
  if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY || operand.size < 8) return false;
  if (operand.mem.type != ZYDIS_MEMOP_TYPE_MEM && operand.mem.type != ZYDIS_MEMOP_TYPE_VSIB) return false;
  const std::string_view name = mnemonic();
  constexpr auto hints = std::to_array<std::string_view>(
      {"nop", "prefetch", "vgatherpf", "vscatterpf", "clflush", "clwb", "cldemote", "bnd", "ud"});
  return std::ranges::none_of(hints, [name](std::string_view hint) { return name.starts_with(hint); });
}

std::optional<Instruction> decode(std::span<const std::uint8_t> code, std::uintptr_t address) {
  ZydisDecoder decoder;
  ZydisDecoderInit(&decoder, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
  Decoded decoded;
  const ZyanStatus status =
      ZydisDecoderDecodeFull(&decoder, code.data(), code.size(), &decoded.info, decoded.allOperands.data());
  if (ZYAN_FAILED(status) || !canFollow(decoded)) return std::nullopt;

  Instruction instruction;
  instruction.address = address;
  instruction.length = decoded.info.length;
  std::ranges::copy(code.first(instruction.length), instruction.bytes.begin());
  readFlow(decoded, instruction);
  readRegisters(decoded, instruction);
  instruction.assignment = assignmentOf(decoded, instruction.end());
  readFlags(decoded, instruction);
  readMemory(decoded, instruction);
  instruction.constant = constantOf(decoded, instruction);
  countWork(decoded, instruction);
  return instruction;
}

}  // namespace ridgeline::counting::x86
