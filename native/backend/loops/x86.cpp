// x86-64, through Zydis.
#include <Zydis/Zydis.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "backend/loops/instruction_set.hpp"

namespace ridgeline::loops {
namespace {

const ZydisDecoder& decoder() {
  static const ZydisDecoder instance = [] {
    ZydisDecoder made;
    ZydisDecoderInit(&made, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
    return made;
  }();
  return instance;
}

/// An instruction with its operands, which take longer to decode than all the rest. Invalid bytes leave it all 0.
struct Decoded {
  ZydisDecodedInstruction info{};
  std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands{};

  Decoded(const Code& code, const Instruction& instruction) {
    const std::string_view bytes = code.from(instruction.address);
    if (ZYAN_FAILED(ZydisDecoderDecodeFull(&decoder(), bytes.data(), bytes.size(), &info, operands.data()))) info = {};
  }

  [[nodiscard]] std::span<const ZydisDecodedOperand> all() const { return {operands.data(), info.operand_count}; }
};

/// The number of a general register, by any of its names.
std::optional<std::uint8_t> numberOf(ZydisRegister name) {
  const ZydisRegister whole = ZydisRegisterGetLargestEnclosing(ZYDIS_MACHINE_MODE_LONG_64, name);
  if (ZydisRegisterGetClass(whole) != ZYDIS_REGCLASS_GPR64) return std::nullopt;
  return static_cast<std::uint8_t>(ZydisRegisterGetId(whole));
}

Flow flowOf(const ZydisDecodedInstruction& info, bool hasTarget) {
  switch (info.meta.category) {
    case ZYDIS_CATEGORY_CALL: return Flow::call;
    case ZYDIS_CATEGORY_COND_BR: return Flow::branch;
    case ZYDIS_CATEGORY_UNCOND_BR: return hasTarget ? Flow::jump : Flow::computedJump;
    case ZYDIS_CATEGORY_RET: return Flow::returns;
    default: break;
  }
  switch (info.mnemonic) {
    case ZYDIS_MNEMONIC_NOP: return Flow::padding;
    case ZYDIS_MNEMONIC_UD2:
    case ZYDIS_MNEMONIC_INT3:
    case ZYDIS_MNEMONIC_HLT: return Flow::trap;
    default: return Flow::next;
  }
}

/// How far back from a computed jump the load of its entry and the check of its index are looked for.
constexpr std::size_t dispatchLength = 10;

/// `cmp index, last` and `ja default` come shortly before the jump.
std::optional<std::uint64_t> checkedEntries(const Code& code, std::span<const Instruction> dispatch) {
  bool isChecked = false;
  for (const Instruction& instruction : std::views::reverse(dispatch.first(dispatch.size() - 1))) {
    const Decoded decoded(code, instruction);
    if (isChecked && decoded.info.mnemonic == ZYDIS_MNEMONIC_CMP) {
      if (decoded.operands[1].type != ZYDIS_OPERAND_TYPE_IMMEDIATE) break;
      return decoded.operands[1].imm.value.u + 1;
    }
    if (instruction.flow == Flow::next || instruction.flow == Flow::padding) continue;
    if (isChecked || decoded.info.mnemonic != ZYDIS_MNEMONIC_JNBE) break;
    isChecked = true;
  }
  return std::nullopt;
}

/// The address that the latest `lea holder, [rip + distance]` took. It may have been hoisted out of a loop.
std::optional<std::uint64_t> addressIn(ZydisRegister holder, const Code& code, std::span<const Instruction> before) {
  constexpr std::uint8_t leaBytes = 7;
  for (const Instruction& instruction : std::views::reverse(before)) {
    if (instruction.length != leaBytes || code.from(instruction.address)[1] != '\x8d') continue;
    const Decoded decoded(code, instruction);
    const ZydisDecodedOperand& source = decoded.operands[1];
    if (decoded.info.mnemonic == ZYDIS_MNEMONIC_LEA && decoded.operands[0].reg.value == holder &&
        source.mem.base == ZYDIS_REGISTER_RIP) {
      return instruction.address + leaBytes + static_cast<std::uint64_t>(source.mem.disp.value);
    }
  }
  return std::nullopt;
}

std::optional<std::int64_t> stepOf(const Decoded& decoded) {
  const ZydisDecodedOperand& target = decoded.operands[0];
  const ZydisDecodedOperand& source = decoded.operands[1];
  if (target.type != ZYDIS_OPERAND_TYPE_REGISTER) return std::nullopt;
  const bool isConstant = source.type == ZYDIS_OPERAND_TYPE_IMMEDIATE;
  switch (decoded.info.mnemonic) {
    case ZYDIS_MNEMONIC_INC: return 1;
    case ZYDIS_MNEMONIC_DEC: return -1;
    case ZYDIS_MNEMONIC_ADD: return isConstant ? std::optional(source.imm.value.s) : std::nullopt;
    case ZYDIS_MNEMONIC_SUB: return isConstant ? std::optional(-source.imm.value.s) : std::nullopt;
    case ZYDIS_MNEMONIC_LEA:
      if (source.mem.index != ZYDIS_REGISTER_NONE || numberOf(source.mem.base) != numberOf(target.reg.value)) break;
      return source.mem.disp.value;
    default: break;
  }
  return std::nullopt;
}

/// The name of an SSE or AVX instruction tells its operation and its type, as in `vfmadd231pd` and `paddw`.
void addArithmetic(const Decoded& decoded, Operation& operation) {
  std::string_view name = ZydisMnemonicGetString(decoded.info.mnemonic);
  if (name.starts_with('v')) name.remove_prefix(1);
  const auto has = [name](std::string_view part) { return name.find(part) != std::string_view::npos; };
  const ZydisDecodedOperand& result = decoded.operands[0];
  if (name.starts_with("mov") && name.ends_with("pd")) operation.elementBytes = 8;
  if (result.type != ZYDIS_OPERAND_TYPE_REGISTER) return;
  const auto bytes =
      static_cast<std::uint16_t>(ZydisRegisterGetWidth(ZYDIS_MACHINE_MODE_LONG_64, result.reg.value) / 8);
  constexpr auto operations = std::to_array<std::string_view>({"add", "sub", "mul", "div", "sqrt", "min", "max"});
  if (bytes < 16 || std::ranges::none_of(operations, has)) return;

  const bool isInteger = name.starts_with('p');
  const std::size_t type = std::string_view(isInteger ? "bwdq" : "-hsd").find(name.back());
  if (type == std::string_view::npos) return;
  operation.arithmetic = isInteger ? Operation::Arithmetic::integerVector : Operation::Arithmetic::floatingPoint;
  operation.elementBytes = static_cast<std::uint16_t>(1U << type);
  operation.isFused = name.starts_with('f');
  if (isInteger || name[name.size() - 2] == 'p') operation.lanes = bytes / operation.elementBytes;
}

std::optional<Operation::Access> accessOf(const Decoded& decoded, const ZydisDecodedOperand& operand) {
  const ZydisInstructionCategory category = decoded.info.meta.category;
  if (operand.mem.type != ZYDIS_MEMOP_TYPE_MEM || operand.visibility == ZYDIS_OPERAND_VISIBILITY_HIDDEN ||
      category == ZYDIS_CATEGORY_WIDENOP || category == ZYDIS_CATEGORY_PREFETCH || operand.size < 8) {
    return std::nullopt;
  }
  const auto bytes = static_cast<std::uint16_t>(operand.size / 8);
  const bool isUntyped = bytes >= 16 && (category == ZYDIS_CATEGORY_DATAXFER || operand.element_size > 64);
  const Operation::Access access{
      .base = numberOf(operand.mem.base),
      .index = numberOf(operand.mem.index),
      .scale = operand.mem.scale,
      .bytes = bytes,
      .elementBytes = static_cast<std::uint16_t>(isUntyped ? 0 : operand.element_size / 8),
      .isStore = (operand.actions & ZYDIS_OPERAND_ACTION_MASK_WRITE) != 0,
  };
  if (!access.index && (!access.base || operand.mem.base == ZYDIS_REGISTER_RSP)) return std::nullopt;
  return access;
}

}  // namespace

Instruction decode(const Code& code, std::uint64_t address) {
  const std::string_view bytes = code.from(address);
  ZydisDecodedInstruction info;
  if (ZYAN_FAILED(ZydisDecoderDecodeInstruction(&decoder(), nullptr, bytes.data(), bytes.size(), &info))) {
    return {.address = address, .length = 1};
  }
  const bool isRelative = (info.attributes & ZYDIS_ATTRIB_IS_RELATIVE) != 0;
  Instruction instruction{.address = address, .length = info.length, .flow = flowOf(info, isRelative)};
  if (isRelative && instruction.flow != Flow::next && instruction.flow != Flow::padding) {
    const std::int64_t distance = info.raw.imm[0].is_relative != 0 ? info.raw.imm[0].value.s : info.raw.disp.value;
    instruction.target = address + info.length + static_cast<std::uint64_t>(distance);
  }
  return instruction;
}

/// Code at a fixed address reads `[table + 8 * index]`. Other code reads `[holder + 4 * index]`, and adds the holder.
std::optional<JumpTable> jumpTableOf(const Code& code, std::span<const Instruction> instructions) {
  const auto dispatch = instructions.last(std::min(dispatchLength, instructions.size()));
  for (const Instruction& instruction : std::views::reverse(dispatch)) {
    if (instruction.flow != Flow::next && &instruction != &dispatch.back()) break;
    const Decoded decoded(code, instruction);
    for (const ZydisDecodedOperand& operand : decoded.all()) {
      if (operand.type != ZYDIS_OPERAND_TYPE_MEMORY || operand.mem.type != ZYDIS_MEMOP_TYPE_MEM) continue;
      if (operand.mem.scale == 8 && operand.mem.base == ZYDIS_REGISTER_NONE) {
        return JumpTable{static_cast<std::uint64_t>(operand.mem.disp.value), false, checkedEntries(code, dispatch)};
      }
      if (operand.mem.scale != 4 || decoded.info.mnemonic != ZYDIS_MNEMONIC_MOVSXD) continue;
      const std::optional<std::uint64_t> table = addressIn(operand.mem.base, code, instructions);
      return table ? std::optional(JumpTable{*table, true, checkedEntries(code, dispatch)}) : std::nullopt;
    }
  }
  return std::nullopt;
}

Operation operationOf(const Code& code, const Instruction& instruction) {
  const Decoded decoded(code, instruction);
  if (decoded.info.operand_count == 0) return {};
  Operation operation{.step = stepOf(decoded)};
  addArithmetic(decoded, operation);
  for (const ZydisDecodedOperand& operand : decoded.all()) {
    if (operand.type == ZYDIS_OPERAND_TYPE_MEMORY && !operation.access) operation.access = accessOf(decoded, operand);
    if (operand.type != ZYDIS_OPERAND_TYPE_REGISTER || (operand.actions & ZYDIS_OPERAND_ACTION_MASK_WRITE) == 0)
      continue;
    if (const auto number = numberOf(operand.reg.value))
      operation.writtenRegisters |= static_cast<std::uint16_t>(1U << *number);
  }
  return operation;
}

std::string textOf(const Code& code, const Instruction& instruction) {
  static const ZydisFormatter formatter = [] {
    ZydisFormatter made;
    ZydisFormatterInit(&made, ZYDIS_FORMATTER_STYLE_INTEL);
    ZydisFormatterSetProperty(&made, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE, ZYAN_FALSE);
    for (const ZydisFormatterProperty padding : {ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE,
                                                 ZYDIS_FORMATTER_PROP_DISP_PADDING, ZYDIS_FORMATTER_PROP_IMM_PADDING}) {
      ZydisFormatterSetProperty(&made, padding, ZYDIS_PADDING_DISABLED);
    }
    ZydisFormatterSetProperty(&made, ZYDIS_FORMATTER_PROP_IMM_SIGNEDNESS, ZYDIS_SIGNEDNESS_AUTO);
    return made;
  }();
  const Decoded decoded(code, instruction);
  std::array<char, 256> text{};
  const bool isFormatted = decoded.info.length > 0 &&
                           ZYAN_SUCCESS(ZydisFormatterFormatInstruction(
                               &formatter, &decoded.info, decoded.operands.data(), decoded.info.operand_count_visible,
                               text.data(), text.size(), instruction.address, nullptr));
  return isFormatted ? text.data() : "(unknown)";
}

/// A stub begins with `jmp [rip + distance]`, or with `endbr64` and that jump. It ends where the next one begins.
std::vector<Stub> stubsIn(const Code& table) {
  constexpr std::uint64_t alignment = 8;
  const std::uint64_t end = table.address + table.bytes.size();
  std::vector<Stub> stubs;
  for (std::uint64_t address = table.address; address < end;) {
    const Instruction instruction = decode(table, address);
    if (instruction.flow == Flow::jump && instruction.target - table.address >= table.bytes.size()) {
      const std::uint64_t first = address / alignment * alignment;
      if (!stubs.empty()) stubs.back().size = first - stubs.back().address;
      stubs.push_back({first, end - first, instruction.target});
    }
    address += instruction.length;
  }
  return stubs;
}

}  // namespace ridgeline::loops
