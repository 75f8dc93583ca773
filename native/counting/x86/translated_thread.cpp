#include "counting/x86/translated_thread.hpp"

#include <mutex>

#include "counting/gate_calls.hpp"
#include "counting/x86/signals.hpp"
#include "counting/x86/system_calls.hpp"
#include "counting/x86/translator.hpp"
#include "counting/x86/vector_state.hpp"

namespace ridgeline::counting::x86 {

TranslatedThread::TranslatedThread(Process& process, Arena& arena, std::uint32_t slot)
    : Thread(arena.storage, process.hierarchy(), slot), process_(process), cache_(arena, {&onExit, this}) {}

void TranslatedThread::discardTranslations(AddressRange range) {
  const std::scoped_lock guard(lock());
  cache_.discard(range);
}

void TranslatedThread::restartDispatcher(Exit::Kind reason) {
  context().spills.exit = CodeCache::numberOf(reason);
  asm volatile("jmp *%0" : : "r"(cache_.switches().dispatch) : "memory");
  __builtin_unreachable();
}

void TranslatedThread::onExit(void* self) {
  auto& thread = *static_cast<TranslatedThread*>(self);
  saveVectors(thread.context());
  thread.dispatch();
  restoreVectors(thread.context());
}

[[gnu::noinline]] void TranslatedThread::dispatch() {
  Context& context = this->context();
  const Exit exit = cache_.exit(context.spills.exit);
  switch (exit.kind) {
    case Exit::Kind::unlinked: context.resume = codeFor(exit.address, context.spills.exit); break;
    case Exit::Kind::stale: context.resume = translateAgain(exit.address); break;
    case Exit::Kind::unknownTarget: context.resume = resolveIndirect(); break;
    case Exit::Kind::gate:
      context[Gpr::rax] = callGate(exit.address, *this, context[Gpr::rdi], context[Gpr::rsi]);
      context.resume = returnToCaller();
      break;
    case Exit::Kind::systemCall: handleSystemCall(*this, exit); break;
    case Exit::Kind::traceFull:
      drainTrace();
      context.resume = toWord(exit.code);
      break;
    case Exit::Kind::idle:
      idle();
      context.resume = toWord(exit.code);
      break;
    case Exit::Kind::string:
      traceString(exit.string, context.spills.temporary, context, *this);
      context.resume = toWord(exit.code);
      break;
    case Exit::Kind::takeOver: context.resume = returnToCaller(); break;
    case Exit::Kind::signalHandler: context.resume = codeFor(context.resume); break;
    case Exit::Kind::fatalSignal: dieOfSignal(*this);
    case Exit::Kind::forked:
      signalActions().lock().unlock();
      process_.afterForkInChild(*this);
      [[fallthrough]];
    case Exit::Kind::born:
      owner() = currentThreadId();
      context.resume = codeFor(context[Gpr::rcx]);
      break;
  }
}

std::uintptr_t TranslatedThread::codeFor(std::uintptr_t address, std::optional<std::uint32_t> exit) {
  const std::scoped_lock guard(lock());
  std::uint8_t* head = cache_.find(address);
  if (head == nullptr) {
    head = translateAt(address, exit);
  } else if (exit) {
    cache_.link(*exit, head);
  }
  return head == nullptr ? address : toWord(head);
}

std::uintptr_t TranslatedThread::translateAgain(std::uintptr_t address) {
  {
    const std::scoped_lock guard(lock());
    cache_.supersede(address);
  }
  return codeFor(address);
}

std::uintptr_t TranslatedThread::resolveIndirect() {
  Context& context = this->context();
  const std::uintptr_t target = context[Gpr::rax];
  for (std::size_t slot = 0; slot < CodeCache::lookUpRegisters.size(); ++slot) {
    context[CodeCache::lookUpRegisters[slot]] = context.spills.slots[slot];
  }
  const std::uintptr_t code = codeFor(target);
  const std::scoped_lock guard(lock());
  if (code != target && cache_.hasRoom()) cache_.addTarget(target, toPointer<std::uint8_t>(code));
  return code;
}

std::uintptr_t TranslatedThread::returnToCaller() {
  std::uint64_t& stack = context()[Gpr::rsp];
  stack += sizeof(std::uintptr_t);
  return codeFor(*toPointer<std::uintptr_t>(stack - sizeof(std::uintptr_t)));
}

std::uint8_t* TranslatedThread::translateAt(std::uintptr_t address, std::optional<std::uint32_t> exit) {
  if (!hasRoom()) {
    giveUp(Coverage::outOfMemory);
    return nullptr;
  }
  if (isGate(address)) {
    std::uint8_t* head = cache_.beginBlock({address, address + 1}, exit);
    cache_.emitExit(cache_.blocks(), {.kind = Exit::Kind::gate, .address = address});
    return head;
  }

  CodeMap& map = process_.codeMap();
  const std::optional<CodeRegion> region = map.find(address);
  if (!region || !region->readable) {
    // Where there is no code, the jump faults natively, and the program's handler brings the thread back.
    if (region || !map.isCurrent()) giveUp(Coverage::unreadableCode);
    return nullptr;
  }
  Block block = readBlock(*region, address, region->range.end);
  if (block.instructions.empty()) {
    // The instruction may reach into the next mapping.
    const std::optional<CodeRegion> next = map.find(region->range.end);
    if (next && next->readable) block = readBlock(*region, address, next->range.end);
  }
  if (block.instructions.empty()) {
    giveUp(Coverage::unknownInstruction);
    return nullptr;
  }
  std::uint8_t* head = cache_.beginBlock(block.range(), exit);
  translate(block, *this, cache_);
  if (Xbyak::GetError() != Xbyak::ERR_NONE) __builtin_trap();
  return head;
}

bool TranslatedThread::hasRoom() {
  constexpr std::size_t perBlock = 4 * Block::maxInstructions;
  return cache_.hasRoom() && ledger().room() > perBlock && (traffic() == nullptr || traffic()->room() > perBlock);
}

void TranslatedThread::giveUp(Coverage why) {
  loseTrack(why);
  process_.loseTrack(why);
}

}  // namespace ridgeline::counting::x86
