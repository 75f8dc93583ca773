#pragma once

#include <cstdint>

namespace ridgeline::counting::x86 {

/// General-purpose registers, by their number in the encoding.
enum class Gpr : std::uint8_t { rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15, none };

inline constexpr int gprCount = 16;

/// Never holds `Gpr::none`.
class GprSet {
 public:
  constexpr GprSet() = default;

  static constexpr GprSet all() { return GprSet(0xffff); }
  /// r8 to r15.
  static constexpr GprSet high() { return GprSet(0xff00); }

  [[nodiscard]] constexpr bool has(Gpr gpr) const { return (bits_ >> static_cast<int>(gpr) & 1) != 0; }
  [[nodiscard]] constexpr GprSet with(Gpr gpr) const { return GprSet(bits_ | 1U << static_cast<int>(gpr)); }
  [[nodiscard]] constexpr GprSet complement() const { return GprSet(~unsigned{bits_}); }
  constexpr void add(Gpr gpr) { *this = with(gpr); }

 private:
  constexpr explicit GprSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}

  std::uint16_t bits_ = 0;
};

}  // namespace ridgeline::counting::x86
