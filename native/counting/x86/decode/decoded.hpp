#pragma once

#include <Zydis/Zydis.h>

#include <array>
#include <span>
#include <string_view>

#include "counting/x86/decode/instruction.hpp"

namespace ridgeline::counting::x86 {

/// An instruction as Zydis describes it.
struct Decoded {
  ZydisDecodedInstruction info;
  std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> allOperands;

  /// Hidden ones too.
  [[nodiscard]] std::span<const ZydisDecodedOperand> operands() const {
    return std::span(allOperands).first(info.operand_count);
  }

  [[nodiscard]] std::string_view mnemonic() const {
    const ZydisShortString* text = ZydisMnemonicGetStringWrapped(info.mnemonic);
    return {text->data, text->size};
  }

  /// False for `lea`, and for hints such as a prefetch, a cache-line flush or a long `nop`.
  [[nodiscard]] bool accessesMemory(const ZydisDecodedOperand& operand) const;
};

inline bool isRead(const ZydisDecodedOperand& operand) {
  return (operand.actions & ZYDIS_OPERAND_ACTION_MASK_READ) != 0;
}

inline bool isWritten(const ZydisDecodedOperand& operand) {
  return (operand.actions & ZYDIS_OPERAND_ACTION_MASK_WRITE) != 0;
}

inline std::uint8_t numberOf(ZydisRegister reg) { return static_cast<std::uint8_t>(ZydisRegisterGetId(reg)); }

/// Fills in `work` and `lanes`. `vectorIndex` must be set already.
void countWork(const Decoded& decoded, Instruction& instruction);

}  // namespace ridgeline::counting::x86
