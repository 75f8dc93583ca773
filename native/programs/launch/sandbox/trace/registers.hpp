// The only part of the sandbox that knows an instruction set.
#pragma once

#include <elf.h>
#include <linux/audit.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>

#include <array>
#include <cstddef>
#include <cstdint>

namespace ridgeline::sandbox {

/// The registers of a thread that is stopped in a system call.
class Registers {
 public:
  /// False if the thread has been killed meanwhile.
  bool load(pid_t task) { return transfer(PTRACE_GETREGSET, task, NT_PRSTATUS, values_); }

#if defined(__x86_64__)
  static constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;

  [[nodiscard]] long number() const { return static_cast<long>(values_.orig_rax); }
  auto& result() { return values_.rax; }
  auto& argument(std::size_t index) {
    return *std::array{&values_.rdi, &values_.rsi, &values_.rdx, &values_.r10, &values_.r8, &values_.r9}[index];
  }

  /// Before the call: the kernel makes that one in its place. -1 makes none.
  void setNumber(pid_t /*task*/, long number) { values_.orig_rax = static_cast<std::uint64_t>(number); }

  /// After the call: the thread is to make it again.
  void repeatCall() {
    values_.rax = values_.orig_rax;
    values_.rip -= 2;
  }
#elif defined(__aarch64__)
  static constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;

  [[nodiscard]] long number() const { return static_cast<long>(values_.regs[8]); }
  auto& result() { return values_.regs[0]; }
  auto& argument(std::size_t index) { return values_.regs[index]; }

  static void setNumber(pid_t task, long number) {
    int value = static_cast<int>(number);
    transfer(PTRACE_SETREGSET, task, NT_ARM_SYSTEM_CALL, value);
  }

  void repeatCall() { values_.pc -= 4; }
#else
#error "The sandbox does not know this architecture's registers."
#endif

  void store(pid_t task) { transfer(PTRACE_SETREGSET, task, NT_PRSTATUS, values_); }

 private:
  template <typename Value>
  static bool transfer(__ptrace_request request, pid_t task, long set, Value& value) {
    iovec span{&value, sizeof value};
    return ptrace(request, task, set, &span) == 0;
  }

  user_regs_struct values_{};
};

}  // namespace ridgeline::sandbox
