// The part of back_end.hpp that knows how x86-64 passes a system call's arguments and its result.
#include "counting/x86/cpu.hpp"
#include "counting/x86/vector_state.hpp"

namespace ridgeline::counting::isa {

using namespace x86;

constinit const std::size_t systemCallBytes = 2;
constinit const std::uint32_t usualRseqSignature = 0x53053053;

SystemCall pendingSystemCall(Cpu& cpu) {
  Context& context = cpu.context;
  return {
      .number = static_cast<int>(context[Gpr::rax]),
      .arguments = {context[Gpr::rdi], context[Gpr::rsi], context[Gpr::rdx], context[Gpr::r10], context[Gpr::r8],
                    context[Gpr::r9]},
  };
}

void setSystemCallResult(Cpu& cpu, long result) {
  cpu.context[Gpr::rax] = toWord(result);
  cpu.context[Gpr::r11] = cpu.context.flags;
}

long cloneInto(Cpu& child, Cpu& parent, const SystemCall& call, std::uintptr_t next, Exit::Kind start) {
  child.context.gprs = parent.context.gprs;
  child.context.flags = parent.context.flags;
  child.context[Gpr::rcx] = next;
  child.context.spills.exit = Exit::numberOf(start);
  setSystemCallResult(child, 0);

  // The child notes its stack, if it was given one. It inherits the vector registers, so they are the program's by
  // then.
  std::uint64_t* childStack = &child.context[Gpr::rsp];
  const std::uint8_t* childStart = child.cache.switches().dispatch;
  long result = call.number;
  restoreVectors(parent.context);
  asm volatile(
      R"(
      mov 24(%[arguments]), %%r10
      mov 32(%[arguments]), %%r8
      mov %%rsp, %%r9
      syscall
      test %%rax, %%rax
      jnz 2f
      cmp %%rsp, %%r9
      je 1f
      mov %%rsp, (%[stack])
  1:  jmp *%[start]
  2:)"
      : "+a"(result)
      : "D"(call.arguments[0]), "S"(call.arguments[1]),
        "d"(call.arguments[2]), [arguments] "r"(call.arguments.data()), [stack] "r"(childStack), [start] "r"(childStart)
      : "rcx", "r8", "r9", "r10", "r11", "memory", "cc");
  return result;
}

void exitThread(std::atomic<int>& owner, std::uintptr_t status) {
  asm volatile("movl %[vacant], (%[owner]); syscall"
               :
               : [vacant] "i"(Thread::vacant), [owner] "r"(&owner), "a"(SYS_exit), "D"(status)
               : "rcx", "r11", "memory");
  __builtin_unreachable();
}

}  // namespace ridgeline::counting::isa
