// The FLOPs, loads and stores that one execution of an instruction adds to the counts.
//
// FLOPs follow Intel's FP_ARITH_INST_RETIRED events, so that counts can be set beside a PMU's: add, subtract, multiply,
// divide, square root, reciprocal, minimum and maximum are one per element; fused multiply-add and dot product are two.
// Comparisons, conversions, moves and logic are none. Unlike the PMU, a lane that a mask turns off is not counted.
#include <algorithm>
#include <bit>
#include <utility>

#include "counting/x86/decode/decoded.hpp"

namespace ridgeline::counting::x86 {
namespace {

struct Arithmetic {
  Count kind;
  std::uint8_t lanes;
  std::uint8_t flopsPerLane;
};

template <std::size_t Size>
bool isOneOf(std::string_view name, const std::array<std::string_view, Size>& names) {
  return std::ranges::find(names, name) != names.end();
}

/// `stem` is a mnemonic without its `v` and its type, such as `fmadd231` of `vfmadd231pd`.
std::uint8_t flopsPerElement(std::string_view stem) {
  constexpr auto single =
      std::to_array<std::string_view>({"add", "sub", "mul", "div", "sqrt", "min", "max", "addsub", "hadd", "hsub",
                                       "rcp", "rcp14", "rcp28", "rsqrt", "rsqrt14", "rsqrt28"});
  constexpr auto fused = std::to_array<std::string_view>({"fmadd", "fmsub", "fnmadd", "fnmsub"});
  if (isOneOf(stem, single)) return 1;
  const bool isFused = std::ranges::any_of(fused, [stem](std::string_view start) { return stem.starts_with(start); });
  return isFused || stem == "dp" ? 2 : 0;
}

std::optional<Arithmetic> x87Arithmetic(std::string_view name) {
  constexpr auto stems = std::to_array<std::string_view>({"add", "sub", "subr", "mul", "div", "divr", "sqrt"});
  name.remove_prefix(name.starts_with("fi") ? 2 : 1);
  if (name.ends_with('p')) name.remove_suffix(1);
  if (!isOneOf(name, stems)) return std::nullopt;
  return Arithmetic{Count::flopsX87, 1, 1};
}

std::optional<Arithmetic> arithmeticOf(const Decoded& decoded) {
  std::string_view name = decoded.mnemonic();
  if (decoded.info.meta.category == ZYDIS_CATEGORY_X87_ALU) return x87Arithmetic(name);
  if (name.starts_with('v')) name.remove_prefix(1);
  if (name.size() < 3) return std::nullopt;

  const char shape = name[name.size() - 2];
  const char precision = name.back();
  const std::string_view stem(name.data(), name.size() - 2);
  if (shape != 's' && shape != 'p') return std::nullopt;
  const bool scalar = shape == 's';
  const unsigned vectorBits = std::max<unsigned>(decoded.info.avx.vector_length, 128);
  const auto lanesOf = [&](unsigned bits) { return static_cast<std::uint8_t>(scalar ? 1 : vectorBits / bits); };

  // These take their 16-bit numbers in pairs.
  if (stem == "dpbf16") return Arithmetic{Count::flopsHalf, lanesOf(32), 4};
  if (stem == "fmulc" || stem == "fcmulc") return Arithmetic{Count::flopsHalf, lanesOf(32), 6};
  if (stem == "fmaddc" || stem == "fcmaddc") return Arithmetic{Count::flopsHalf, lanesOf(32), 8};

  const std::uint8_t flops = flopsPerElement(stem);
  if (flops == 0) return std::nullopt;
  constexpr std::array doubles{Count::flopsDoubleScalar, Count::flopsDouble128, Count::flopsDouble256,
                               Count::flopsDouble512};
  constexpr std::array singles{Count::flopsSingleScalar, Count::flopsSingle128, Count::flopsSingle256,
                               Count::flopsSingle512};
  const std::size_t width = scalar ? 0 : static_cast<std::size_t>(std::bit_width(vectorBits / 128));
  switch (precision) {
    case 'd': return Arithmetic{doubles[width], lanesOf(64), flops};
    case 's': return Arithmetic{singles[width], lanesOf(32), flops};
    case 'h': return Arithmetic{Count::flopsHalf, lanesOf(16), flops};
    default: return std::nullopt;
  }
}

Work memoryWork(const Decoded& decoded) {
  Work work;
  for (const ZydisDecodedOperand& operand : decoded.operands()) {
    if (!decoded.accessesMemory(operand)) continue;
    const auto bytes = static_cast<std::uint16_t>(operand.size / 8);
    if (isRead(operand)) {
      ++work.loads;
      work.loadBytes += bytes;
    }
    if (isWritten(operand)) {
      ++work.stores;
      work.storeBytes += bytes;
    }
  }
  return work;
}

const ZydisDecodedOperand* memoryOperandOf(const Decoded& decoded) {
  for (const ZydisDecodedOperand& operand : decoded.operands()) {
    if (decoded.accessesMemory(operand)) return &operand;
  }
  return nullptr;
}

/// The register whose sign bits mask an AVX or AVX2 instruction.
std::optional<std::uint8_t> signMaskOf(const Decoded& decoded, const Instruction& instruction) {
  const std::string_view name = decoded.mnemonic();
  if (instruction.vectorIndex) return numberOf(decoded.allOperands[2].reg.value);
  if (name.starts_with("vmaskmov") || name.starts_with("vpmaskmov") || name == "maskmovdqu") {
    return numberOf(decoded.allOperands[1].reg.value);
  }
  return std::nullopt;
}

std::optional<Lanes> maskOf(const Decoded& decoded, const Instruction& instruction) {
  if (decoded.info.encoding == ZYDIS_INSTRUCTION_ENCODING_EVEX) {
    const std::uint8_t mask = decoded.info.raw.evex.aaa;
    if (mask == 0) return std::nullopt;
    return Lanes{.source = Lanes::Source::opmask, .maskRegister = mask};
  }
  const std::optional<std::uint8_t> mask = signMaskOf(decoded, instruction);
  if (!mask) return std::nullopt;
  return Lanes{.source = Lanes::Source::signs, .maskRegister = *mask};
}

/// Whether the CPU leaves alone the memory of lanes that are off. The manual says so by the exception class.
bool maskGuardsMemory(const Decoded& decoded) {
  if (decoded.info.encoding != ZYDIS_INSTRUCTION_ENCODING_EVEX) return true;
  if (decoded.info.avx.broadcast.mode != ZYDIS_BROADCAST_MODE_INVALID) return false;
  constexpr std::array guarded{ZYDIS_EXCEPTION_CLASS_E1,  ZYDIS_EXCEPTION_CLASS_E2, ZYDIS_EXCEPTION_CLASS_E3,
                               ZYDIS_EXCEPTION_CLASS_E4,  ZYDIS_EXCEPTION_CLASS_E5, ZYDIS_EXCEPTION_CLASS_E6,
                               ZYDIS_EXCEPTION_CLASS_E10, ZYDIS_EXCEPTION_CLASS_E11};
  return std::ranges::find(guarded, decoded.info.meta.exception_class) != guarded.end();
}

/// Moves the bytes, and a gather's loads, from the instruction to its lanes.
void spreadMemory(const Decoded& decoded, Instruction& instruction, Lanes& lanes) {
  const ZydisDecodedOperand* operand = memoryOperandOf(decoded);
  if (operand == nullptr) return;
  const std::string_view name = decoded.mnemonic();
  Work& whole = instruction.work;
  if (instruction.vectorIndex) {
    lanes.masking = Masking::oneLane;
    lanes.laneBytes = static_cast<std::uint8_t>(operand->size / 8);
    const int widest = std::max(lanes.laneBytes, instruction.vectorIndex->elementBytes);
    lanes.count = static_cast<std::uint8_t>(decoded.info.avx.vector_length / 8 / widest);
    lanes.work.loads = std::exchange(whole.loads, 0);
    lanes.work.stores = std::exchange(whole.stores, 0);
  } else if (maskGuardsMemory(decoded) && operand->element_size >= 8) {
    const bool packed =
        name.find("compress") != std::string_view::npos || name.find("expand") != std::string_view::npos;
    lanes.masking = packed ? Masking::packed : Masking::lanes;
    // Arithmetic has already set the lanes, which for complex numbers are wider than the elements.
    if (lanes.count == 0) {
      lanes.count = static_cast<std::uint8_t>(name.ends_with("maskmovdqu") ? 16 : operand->element_count);
    }
    lanes.laneBytes = static_cast<std::uint8_t>(operand->size / 8 / lanes.count);
  } else {
    return;
  }
  lanes.work.loadBytes = std::exchange(whole.loadBytes, 0) > 0 ? lanes.laneBytes : 0;
  lanes.work.storeBytes = std::exchange(whole.storeBytes, 0) > 0 ? lanes.laneBytes : 0;
}

bool hasRepeatPrefix(const Decoded& decoded) {
  return (decoded.info.attributes & (ZYDIS_ATTRIB_HAS_REP | ZYDIS_ATTRIB_HAS_REPE | ZYDIS_ATTRIB_HAS_REPNE)) != 0;
}

}  // namespace

void countWork(const Decoded& decoded, Instruction& instruction) {
  if (hasRepeatPrefix(decoded)) {
    instruction.work = {.isInstruction = true};
    instruction.lanes = {.source = Lanes::Source::repetitions, .work = memoryWork(decoded)};
    return;
  }
  instruction.work = memoryWork(decoded);
  instruction.work.isInstruction = true;
  const bool isRandom = decoded.mnemonic() == "rdrand" || decoded.mnemonic() == "rdseed";
  if (isRandom || decoded.mnemonic().starts_with("rdtsc")) {
    instruction.work.kind = isRandom ? Count::randomReads : Count::timestampReads;
    instruction.work.amount = 1;
  }

  std::optional<Lanes> lanes = maskOf(decoded, instruction);
  if (const std::optional<Arithmetic> arithmetic = arithmeticOf(decoded)) {
    Work& work = lanes ? lanes->work : instruction.work;
    work.kind = arithmetic->kind;
    work.amount = static_cast<std::uint8_t>(arithmetic->flopsPerLane * (lanes ? 1 : arithmetic->lanes));
    if (lanes) lanes->count = arithmetic->lanes;
  }
  if (!lanes) return;
  spreadMemory(decoded, instruction, *lanes);
  if (!lanes->work.empty()) instruction.lanes = lanes;
}

}  // namespace ridgeline::counting::x86
