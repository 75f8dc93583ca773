// A thread's general registers by their DWARF numbers, of which any may be unknown.
#pragma once

#include <ucontext.h>

#include <array>
#include <cstdint>

namespace ridgeline::unwind {

#if defined(__x86_64__)
inline constexpr unsigned registerCount = 17;
inline constexpr unsigned basePointer = 3;
inline constexpr unsigned framePointer = 6;
inline constexpr unsigned stackPointer = 7;
inline constexpr unsigned returnAddress = 16;
inline constexpr bool hasLinkRegister = false;
#elif defined(__aarch64__)
inline constexpr unsigned registerCount = 32;
inline constexpr unsigned basePointer = 19;
inline constexpr unsigned framePointer = 29;
inline constexpr unsigned returnAddress = 30;
inline constexpr unsigned stackPointer = 31;
inline constexpr bool hasLinkRegister = true;
#endif

class Registers {
 public:
  Registers(std::uint64_t programCounter, std::uint64_t stack) : pc(programCounter) { set(stackPointer, stack); }

  /// Takes the registers of the code that a signal interrupted.
  explicit Registers(const ucontext_t& context) {
    const mcontext_t& machine = context.uc_mcontext;
#if defined(__x86_64__)
    static constexpr std::array<int, 16> order{REG_RAX, REG_RDX, REG_RCX, REG_RBX, REG_RSI, REG_RDI, REG_RBP, REG_RSP,
                                               REG_R8,  REG_R9,  REG_R10, REG_R11, REG_R12, REG_R13, REG_R14, REG_R15};
    for (unsigned number = 0; number < order.size(); ++number)
      set(number, static_cast<std::uint64_t>(machine.gregs[order[number]]));
    pc = static_cast<std::uint64_t>(machine.gregs[REG_RIP]);
#else
    for (unsigned number = 0; number < stackPointer; ++number) set(number, machine.regs[number]);
    set(stackPointer, machine.sp);
    pc = machine.pc;
#endif
  }

  bool has(std::uint64_t number) const { return number < registerCount && (known_ >> number & 1U) != 0; }
  std::uint64_t operator[](std::uint64_t number) const { return values_[number]; }
  void set(unsigned number, std::uint64_t value) {
    values_[number] = value;
    known_ |= 1U << number;
  }
  void forget(unsigned number) { known_ &= ~(1U << number); }
  void forgetAll() { known_ = 0; }

  std::uint64_t pc = 0;

 private:
  std::array<std::uint64_t, registerCount> values_{};
  std::uint32_t known_ = 0;
};

}  // namespace ridgeline::unwind
