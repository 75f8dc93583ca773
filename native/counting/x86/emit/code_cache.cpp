#include "counting/x86/emit/code_cache.hpp"

#include <atomic>
#include <cstring>

#include "counting/x86/decode/block.hpp"

namespace ridgeline::counting::x86 {

CodeCache::CodeCache(Arena& arena, Dispatcher dispatcher)
    : arena_(arena),
      blocks_(arena.blocks),
      stubs_(arena.stubs),
      switches_(emitSwitchStubs(stubs_, arena, dispatcher)),
      miss_(stubs_.here()) {
  for (std::uint32_t kind = 0; kind <= numberOf(Exit::Kind::forked); ++kind) {
    exits_.push_back({static_cast<Exit::Kind>(kind)});
  }
  stubs_.mark({RecoveryPoint::inRax, lookUpRegisters});
  emitExit(stubs_, {Exit::Kind::unknownTarget});
}

bool CodeCache::hasRoom() const { return blocks_.room() > Arena::megabyte && stubs_.room() > Arena::megabyte; }

std::uint8_t* CodeCache::find(std::uintptr_t address) const {
  const auto found = translations_.find(address);
  return found != translations_.end() && found->second.current ? found->second.head : nullptr;
}

std::uint8_t* CodeCache::beginBlock(AddressRange range, std::optional<std::uint32_t> exit) {
  if (const auto old = translations_.find(range.begin); old != translations_.end()) {
    // Jumps to the old head abound, so it stays the head.
    old->second.end = std::max(old->second.end, range.end);
    old->second.body = blocks_.here();
    old->second.current = true;
    blocks_.mark({range.begin});
    redirect(old->second.head, blocks_.here());
    if (exit) link(*exit, old->second.head);
    return old->second.head;
  }
  if (exit && exits_[*exit].code == lastJump_ && lastJump_ == blocks_.here()) {
    // The jump would go to the very next instruction.
    blocks_.dropJump();
    exits_[*exit].code = nullptr;
  }
  lastJump_ = nullptr;
  blocks_.mark({range.begin});
  constexpr std::size_t word = sizeof(std::uint64_t);
  const std::size_t leftInWord = word - toWord(blocks_.here()) % word;
  if (leftInWord < Assembler::jumpBytes) blocks_.nop(leftInWord);
  std::uint8_t* head = blocks_.here();
  blocks_.nop(Assembler::jumpBytes);
  translations_.emplace(range.begin, Translation{.head = head,
                                                 .whenStale = stubs_.here(),
                                                 .end = range.end,
                                                 .current = true,
                                                 .body = blocks_.here(),
                                                 .fallback = stubs_.here(),
                                                 .olderVersions = 0});
  stubs_.mark({range.begin});
  emitExit(stubs_, {.kind = Exit::Kind::stale, .address = range.begin});
  if (exit) link(*exit, head);
  return head;
}

void CodeCache::link(std::uint32_t exit, const std::uint8_t* head) {
  if (exits_[exit].code != nullptr) Assembler::retarget(exits_[exit].code, head);
}

const std::uint8_t* CodeCache::fallbackOf(std::uintptr_t address) const {
  return translations_.find(address)->second.fallback;
}

void CodeCache::supersede(std::uintptr_t address) {
  constexpr std::uint32_t mostVersions = 32;
  Translation& translation = translations_.find(address)->second;
  if (!translation.current) return;
  translation.current = false;
  translation.olderVersions = (translation.olderVersions + 1) % mostVersions;
  translation.fallback = translation.olderVersions == 0 ? translation.whenStale : translation.body;
}

template <typename EmitJump>
void CodeCache::emitLink(std::uintptr_t address, EmitJump emit) {
  if (const auto known = translations_.find(address); known != translations_.end()) {
    emit(known->second.head);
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
  const auto number = static_cast<std::uint32_t>(exits_.size());
  exits_.push_back(exit);
  code.mov(code.at(spills().exit), number);
  code.jumpTo(switches_.enter);
  return number;
}

void CodeCache::discard(AddressRange range) {
  const std::uintptr_t earliest = range.begin - std::min(range.begin, Block::maxBytes);
  const auto last = translations_.lower_bound(range.end);
  for (auto entry = translations_.lower_bound(earliest); entry != last; ++entry) {
    Translation& translation = entry->second;
    if (!translation.current || translation.end <= range.begin) continue;
    translation.current = false;
    translation.fallback = translation.whenStale;
    translation.olderVersions = 0;
    redirect(translation.head, translation.whenStale);
  }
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
