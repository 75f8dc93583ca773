// The bits of RFLAGS that the engine has to know.
#pragma once

#include <cstdint>

namespace ridgeline::counting::x86 {

/// Interrupts are enabled, and bit 1 is always set. In particular, strings go upwards and alignment is not checked.
inline constexpr std::uint32_t defaultFlags = 0x202;

/// Makes every unaligned access fault. A JVM sets it for a moment, to tell a 386 from later CPUs.
inline constexpr std::uint32_t alignmentCheckFlag = 1U << 18;

inline constexpr std::uint32_t overflowFlag = 1U << 11;

/// Sign, zero, auxiliary carry, parity and carry, which `lahf` copies to `ah`.
inline constexpr std::uint32_t lowStatusFlags = 0b1101'0101;

}  // namespace ridgeline::counting::x86
