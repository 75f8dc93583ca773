#include "counting/x86/emit/code_cache.hpp"

#include <atomic>
#include <bit>
#include <cstring>

namespace ridgeline::counting::x86 {

CodeCache::CodeCache(Arena& arena, TranslationTable& translations, Dispatcher dispatcher)
    : arena_(arena),
      translations_(translations),
      blocks_(arena.blocks),
      stubs_(arena.stubs),
      switches_(emitSwitchStubs(stubs_, arena, dispatcher)),
      miss_(stubs_.here()) {
  stubs_.mark({RecoveryPoint::inRax, lookUpRegisters});
  emitExit(stubs_, {Exit::Kind::unknownTarget});
}

bool CodeCache::hasRoom() const { return blocks_.room() > Arena::megabyte && stubs_.room() > Arena::megabyte; }

std::uint8_t* CodeCache::beginBlock(AddressRange range, std::optional<std::uint32_t> exit) {
  if (std::uint8_t* oldHead = translations_.headOf(range.begin)) {
    blocks_.mark({range.begin});
    translations_.replace(range, blocks_.here());
    if (exit) translations_.link(*exit, oldHead);
    return oldHead;
  }
  if (exit && translations_.exit(*exit).code == lastJump_ && lastJump_ == blocks_.here()) {
    // The jump would go to the very next instruction.
    blocks_.dropJump();
    translations_.exit(*exit).code = nullptr;
  }
  lastJump_ = nullptr;
  blocks_.mark({range.begin});
  constexpr std::size_t word = sizeof(std::uint64_t);
  const std::size_t leftInWord = word - toWord(blocks_.here()) % word;
  if (leftInWord < Assembler::jumpBytes) blocks_.nop(leftInWord);
  std::uint8_t* head = blocks_.here();
  blocks_.nop(Assembler::jumpBytes);
  translations_.add(range, head, blocks_.here(), stubs_.here());
  stubs_.mark({range.begin});
  emitExit(stubs_, {.kind = Exit::Kind::stale, .address = range.begin});
  if (exit) translations_.link(*exit, head);
  return head;
}

template <typename EmitJump>
void CodeCache::emitLink(std::uintptr_t address, EmitJump emit) {
  if (const std::uint8_t* head = translations_.headOf(address)) {
    emit(head);
    return;
  }
  std::uint8_t* end = emit(stubs_.here());
  stubs_.mark({address});
  emitExit(stubs_, {.kind = Exit::Kind::unlinked, .address = address, .code = end});
}

void CodeCache::emitJump(std::uintptr_t address) {
  blocks_.mark({address});
  emitLink(address, [this](const std::uint8_t* target) { return blocks_.jumpTo(target); });
  lastJump_ = blocks_.here();
}

void CodeCache::emitBranch(std::uint8_t condition, std::uintptr_t address) {
  emitLink(address, [&](const std::uint8_t* target) { return blocks_.jumpIf(condition, target); });
}

// The program's flags may be live across any jump, so the look-up and the checks make do with `lea` and `jrcxz`.
void CodeCache::emitLookUp() {
  Assembler& code = blocks_;
  code.mark({RecoveryPoint::inRax, lookUpRegisters});
  code.movzx(code.ecx, code.ax);
  code.lea(code.rdx, code.at(arena_.targets[0]));
  code.mov(code.ecx, code.dword[code.rdx + code.rcx * sizeof arena_.targets[0]]);
  code.lea(code.rcx, code.ptr[code.rdx + code.rcx + (toWord(miss_) - toWord(arena_.targets.data()))]);
  code.jmp(code.rcx);
}

void CodeCache::addTarget(std::uintptr_t address, const std::uint8_t* head) {
  Assembler& code = stubs_;
  std::int32_t& chain = arena_.targets[address % arena_.targets.size()];
  const std::uint8_t* otherTargets = miss_ + chain;
  chain = static_cast<std::int32_t>(code.here() - miss_);

  Xbyak::Label found;
  code.mark({RecoveryPoint::inRax, lookUpRegisters});
  code.mov(code.rcx, -address);
  code.lea(code.rcx, code.ptr[code.rcx + code.rax]);
  code.jrcxz(found);
  code.jumpTo(otherTargets);
  code.L(found);
  code.mark({address, lookUpRegisters});
  for (std::size_t slot = 0; slot < lookUpRegisters.size(); ++slot) {
    code.mov(wide(lookUpRegisters[slot]), code.at(spills().slots[slot]));
  }
  code.jumpTo(head);
}

std::uint32_t CodeCache::emitExit(Assembler& code, const Exit& exit) {
  const std::uint32_t number = translations_.addExit(exit);
  code.mov(code.at(spills().exit), number);
  code.jumpTo(switches_.enter);
  return number;
}

void CodeCache::emitStringExit(const StringOperands& operands) {
  const auto detail = static_cast<std::uint32_t>(strings_.size());
  strings_.push_back(operands);
  const std::uint32_t exit = emitExit(blocks_, {.kind = Exit::Kind::backEnd, .detail = detail});
  translations_.exit(exit).code = blocks_.here();
}

void CodeCache::redirect(std::uint8_t* head, const std::uint8_t* target) {
  constexpr std::size_t wordBytes = sizeof(std::uint64_t);
  const std::size_t offset = toWord(head) % wordBytes;
  const std::atomic_ref word(*toPointer<std::uint64_t>(toWord(head) - offset));

  // Assembled aside: only the distance matters.
  auto bytes = std::bit_cast<std::array<std::uint8_t, wordBytes>>(word.load());
  Assembler aside({&bytes[offset], wordBytes - offset});
  aside.jumpTo(toPointer<std::uint8_t>(toWord(aside.here()) + toWord(target) - toWord(head)));
  word.store(std::bit_cast<std::uint64_t>(bytes));
}

std::optional<RecoveryPoint> CodeCache::recoveryPointAt(std::uintptr_t code) const {
  const std::optional<RecoveryPoint> point = blocks_.recoveryPointAt(code);
  return point ? point : stubs_.recoveryPointAt(code);
}

}  // namespace ridgeline::counting::x86
