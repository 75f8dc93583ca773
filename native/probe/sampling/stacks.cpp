#include "probe/sampling/stacks.hpp"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __aarch64__
__asm__(R"(
  .pushsection .text
  .balign 4
  .type callOnStack, %function
callOnStack:
  stp x29, x30, [sp, -16]!
  mov x29, sp
  mov sp, x2
  blr x1
  mov sp, x29
  ldp x29, x30, [sp], 16
  ret
  .size callOnStack, . - callOnStack
  .popsection
)");
#else
__asm__(R"(
  .pushsection .text
  .type callOnStack, @function
callOnStack:
  push %rbp
  mov %rsp, %rbp
  mov %rdx, %rsp
  call *%rsi
  leave
  ret
  .size callOnStack, . - callOnStack
  .popsection
)");
#endif

extern "C" [[gnu::visibility("hidden")]] void callOnStack(void* argument, void (*function)(void*), void* stackEnd);

namespace ridgeline::probe {
namespace {

int setStack(const stack_t* wanted, stack_t* old) { return static_cast<int>(syscall(SYS_sigaltstack, wanted, old)); }

bool isDisabled(const stack_t& stack) { return (stack.ss_flags & SS_DISABLE) != 0; }

constexpr stack_t noStack{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};

}  // namespace

void SampleStacks::protect() { syscall(SYS_mprotect, guard_.data(), guard_.size(), PROT_NONE); }

bool SampleStacks::hasRoomForSignal(const stack_t& stack) {
  // The kernel accepts 2 KiB, although a frame with the registers of AVX-512 takes nearly 4.
  constexpr std::size_t smallest = 8192;
  return isDisabled(stack) || stack.ss_size >= smallest;
}

bool SampleStacks::install() {
  stack_t current;
  if (setStack(nullptr, &current) != 0) return false;
  if (!isDisabled(current)) return hasRoomForSignal(current);
  const stack_t own{.ss_sp = forSignals_.data(), .ss_flags = 0, .ss_size = forSignals_.size()};
  return setStack(&own, nullptr) == 0;
}

bool SampleStacks::uninstall() {
  stack_t current;
  return setStack(nullptr, &current) == 0 && (current.ss_sp != forSignals_.data() || setStack(&noStack, nullptr) == 0);
}

int SampleStacks::exchange(const stack_t* wanted, stack_t* old) {
  const bool disables = wanted != nullptr && isDisabled(*wanted);
  const stack_t own{.ss_sp = forSignals_.data(), .ss_flags = 0, .ss_size = forSignals_.size()};
  const int result = setStack(disables ? &own : wanted, old);
  if (result == 0 && old != nullptr && old->ss_sp == forSignals_.data()) *old = noStack;
  return result;
}

void SampleStacks::run(void (*function)(void*), void* argument) {
  callOnStack(argument, function, forWork_.data() + forWork_.size());
}

}  // namespace ridgeline::probe
