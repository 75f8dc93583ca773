// Evaluates the DWARF expressions (DWARF 5, section 2.5) that call frame tables use. None of those has a branch.
#pragma once

#include <cstdint>
#include <optional>

#include "unwind/memory.hpp"

namespace ridgeline::unwind {

/// DW_OP_deref and DW_OP_breg0.
inline constexpr std::uint8_t loadOperation = 0x06;
inline constexpr std::uint8_t firstRegisterOperation = 0x70;

/// The expression at `address` starts with its length. The CFA, if there is one yet, is its first operand.
std::optional<std::uint64_t> evaluate(std::uint64_t address, const Registers& registers, const Memory& memory,
                                      std::optional<std::uint64_t> cfa);

}  // namespace ridgeline::unwind
