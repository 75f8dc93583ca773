#include "counting/x86/emit/switch_stubs.hpp"

#include <csignal>

#include "counting/x86/flags.hpp"

namespace ridgeline::counting::x86 {

isa::SwitchStubs emitSwitchStubs(Assembler& code, Arena& arena, Dispatcher dispatcher) {
  Context& context = arena.context;
  const DispatchState& state = arena.state;
  const std::uintptr_t stackTop = toWord(arena.engineStack.data() + arena.engineStack.size());
  isa::SwitchStubs stubs{};

  stubs.enter = code.here();
  for (int number = 0; number < gprCount; ++number) {
    code.mov(code.at(context[static_cast<Gpr>(number)]), Xbyak::Reg64(number));
  }
  code.mov(code.rsp, stackTop);
  code.pushf();
  code.pop(code.at(context.flags));

  stubs.dispatch = code.here();
  code.mov(code.at(state.inEngine), 1);
  code.mov(code.rsp, stackTop);
  code.push(defaultFlags);
  code.popf();
  code.mov(code.rdi, toWord(dispatcher.argument));
  code.mov(code.rax, toWord(dispatcher.function));
  code.call(code.rax);

  Xbyak::Label leave;
  Xbyak::Label unblock;
  stubs.leave = code.here();
  code.L(leave);
  code.mov(code.at(state.inEngine), 0);
  code.cmp(code.at(state.signalsHeld), 0);
  code.jne(unblock, Assembler::T_NEAR);
  code.mov(code.rsp, stackTop);
  code.push(code.at(context.flags));
  code.popf();
  for (int number = 0; number < gprCount; ++number) {
    code.mov(Xbyak::Reg64(number), code.at(context[static_cast<Gpr>(number)]));
  }
  code.jmp(code.at(state.resume));

  code.L(unblock);
  code.mov(code.rsp, code.at(context[Gpr::rsp]));
  code.mov(code.eax, SYS_rt_sigprocmask);
  code.mov(code.edi, SIG_SETMASK);
  code.lea(code.rsi, code.at(state.signalMask));
  code.mov(code.edx, 0);
  code.mov(code.r10d, sizeof state.signalMask);
  code.syscall();
  stubs.unblocked = code.here();
  code.mov(code.at(state.signalsHeld), 0);
  code.jmp(leave);

  stubs.end = code.here();
  return stubs;
}

}  // namespace ridgeline::counting::x86
