#include "subjects.hpp"

#include <alloca.h>

#include <array>
#include <csignal>
#include <cstdlib>

#ifdef __x86_64__
asm(R"(
  .pushsection .text
  .globl trapInLeaf, trapWithoutTables, trapWithWrongTables
trapInLeaf:
  .cfi_startproc
  ud2; nop; nop
  ret
  .cfi_endproc
trapWithoutTables:
  push %rbp
  sub $48, %rsp
  mov $1, %ebp
  ud2; nop; nop
  add $48, %rsp
  pop %rbp
  ret
trapWithWrongTables:
  .cfi_startproc
  push %rbx
  push %rbp
  mov %rsp, %rbx
  sub $28800, %rsp
  and $-4096, %rsp
  mov $1, %ebp
  ud2; nop; nop
  mov %rbx, %rsp
  pop %rbp
  pop %rbx
  ret
  .cfi_endproc
  .popsection
)");
#else
asm(R"(
  .pushsection .text
  .globl trapInLeaf, trapWithoutTables, trapWithWrongTables
trapInLeaf:
  .cfi_startproc
  udf #0
  ret
  .cfi_endproc
trapWithoutTables:
  sub sp, sp, #176
  udf #0
  add sp, sp, #176
  ret
trapWithWrongTables:
  .cfi_startproc
  sub sp, sp, #176
  udf #0
  add sp, sp, #176
  ret
  .cfi_endproc
  .popsection
)");
#endif

namespace ridgeline::unwind {
namespace {

[[gnu::always_inline]] inline void callNext(Chain& chain, void* returnAddress) {
  chain.callers.push_back(reinterpret_cast<std::uint64_t>(returnAddress) - 1);
  const Subject next = chain.rest.front();
  chain.rest = chain.rest.subspan(1);
  next(chain);
}

void keep(void* memory) { asm volatile("" : : "r"(memory) : "memory"); }

Chain* pendingChain = nullptr;

}  // namespace

void plainFrame(Chain& chain) { callNext(chain, __builtin_return_address(0)); }

void variableFrame(Chain& chain) {
  keep(alloca(64 * chain.rest.size()));
  callNext(chain, __builtin_return_address(0));
}

/// GCC describes a frame that is both realigned and variable with DWARF expressions.
void realignedFrame(Chain& chain) {
  alignas(128) std::array<char, 128> aligned{};
  keep(aligned.data());
  keep(alloca(64 * chain.rest.size()));
  callNext(chain, __builtin_return_address(0));
}

void throughLibc(Chain& chain) {
  chain.callers.push_back(reinterpret_cast<std::uint64_t>(__builtin_return_address(0)) - 1);
  pendingChain = &chain;
  std::array<int, 2> numbers{};
  std::qsort(numbers.data(), numbers.size(), sizeof(int), [](const void*, const void*) {
    if (!pendingChain->rest.empty()) plainFrame(*pendingChain);
    return 0;
  });
}

void throughSignalHandler(Chain& chain) {
  chain.callers.push_back(reinterpret_cast<std::uint64_t>(__builtin_return_address(0)) - 1);
  pendingChain = &chain;
  const auto previous = std::signal(SIGUSR1, [](int) { plainFrame(*pendingChain); });
  std::raise(SIGUSR1);
  std::signal(SIGUSR1, previous);
}

}  // namespace ridgeline::unwind
