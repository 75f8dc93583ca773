#include "counting/x86/translated_thread.hpp"

#include <algorithm>
#include <mutex>

#include "counting/core/gate_calls.hpp"
#include "counting/x86/emit/section_translator.hpp"
#include "counting/x86/emit/translator.hpp"
#include "counting/x86/signals.hpp"
#include "counting/x86/system_calls.hpp"
#include "counting/x86/vector_state.hpp"

namespace ridgeline::counting::x86 {

TranslatedThread::TranslatedThread(Process& process, Arena& arena, std::uint32_t slot)
    : Thread(arena.storage, process.hierarchy(), slot), process_(process), cache_(arena, {&onExit, this}) {}

void TranslatedThread::discardTranslations(AddressRange range) {
  const std::scoped_lock guard(lock());
  cache_.discard(range);
  sections_.forget(range);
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
    case Exit::Kind::unlinked: context.resume = followUnlinked(exit.address, context.spills.exit); break;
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
    case Exit::Kind::update:
      visitUpdate(cache_.exit(context.spills.exit));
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
  if (head != nullptr) return toWord(head);
  // The kernel may have deactivated a critical section while the engine ran, so it has to start over.
  const CriticalSection* section = sections_.startingAt(address);
  return section != nullptr ? section->abortHandler : address;
}

std::uintptr_t TranslatedThread::followUnlinked(std::uintptr_t address, std::uint32_t exit) {
  // The kernel has not been guarding a section that ran as ordinary blocks, so it must not reach its commit.
  if (const auto section = learnActiveSection(); section && section->range.contains(address)) {
    return codeFor(section->abortHandler);
  }
  varyTiming();
  return codeFor(address, exit);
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
  learnActiveSection();
  varyTiming();
  const std::uintptr_t code = codeFor(target);
  const std::scoped_lock guard(lock());
  if (cache_.blocks().holds(code) && cache_.hasRoom()) cache_.addTarget(target, toPointer<std::uint8_t>(code));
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
  const CriticalSection* section = sections_.startingAt(address);
  std::uint8_t* head =
      section != nullptr ? translateSectionAt(*section, *region, exit) : translateBlockAt(address, *region, exit);
  if (Xbyak::GetError() != Xbyak::ERR_NONE) __builtin_trap();
  return head;
}

std::uint8_t* TranslatedThread::translateBlockAt(std::uintptr_t address, const CodeRegion& region,
                                                 std::optional<std::uint32_t> exit) {
  Block block = readBlock(region, address, region.range.end);
  if (block.instructions.empty()) {
    // The instruction may reach into the next mapping.
    const std::optional<CodeRegion> next = process_.codeMap().find(region.range.end);
    if (next && next->readable) block = readBlock(region, address, next->range.end);
  }
  if (block.instructions.empty()) {
    giveUp(Coverage::unknownInstruction);
    return nullptr;
  }

  // Code takes the address of a critical section's descriptor before it enters the section, or as its first step.
  std::vector<Instruction>& instructions = block.instructions;
  for (const Instruction& instruction : instructions) learnSection(instruction.constant);
  if (const CriticalSection* section = sections_.startingAt(address)) return translateSectionAt(*section, region, exit);
  const auto startsSection = [this](const Instruction& each) { return sections_.startingAt(each.address) != nullptr; };
  instructions.erase(std::ranges::find_if(instructions, startsSection), instructions.end());

  std::uint8_t* head = cache_.beginBlock(block.range(), exit);
  const bool mayRace = region.role == Role::executable || region.role == Role::library;
  translate(block, *this, cache_, mayRace && process_.timingVariation() != nullptr ? Updates::interrupt : Updates::run);
  return head;
}

std::uint8_t* TranslatedThread::translateSectionAt(const CriticalSection& section, const CodeRegion& region,
                                                   std::optional<std::uint32_t> exit) {
  const std::optional<std::vector<Instruction>> instructions = readSection(section, region);
  if (!instructions) {
    giveUp(Coverage::unsupportedCriticalSection);
    return nullptr;
  }
  std::uint8_t* head = cache_.beginBlock(section.range, exit);
  translateSection(section, region, *instructions, counterTable(), cache_);
  return head;
}

/// Returns the section if `descriptor` is the address of one that was not known. The lock must be held.
std::optional<CriticalSection> TranslatedThread::learnSection(std::uintptr_t descriptor) {
  const std::optional<CriticalSection> section = readCriticalSection(descriptor, context().rseq.signature);
  if (!section || !sections_.add(*section)) return std::nullopt;
  cache_.discard(section->range);
  return section;
}

/// Finds a section whose descriptor is no constant in the code. On its first run, the dispatcher is called while the
/// rseq area still names it.
std::optional<CriticalSection> TranslatedThread::learnActiveSection() {
  const std::uintptr_t descriptor = std::atomic_ref(context().rseq.area->activeSection).load();
  if (descriptor == 0 || cache_.stubs().holds(descriptor)) return std::nullopt;
  const std::scoped_lock guard(lock());
  return learnSection(descriptor);
}

void TranslatedThread::varyTiming() {
  if (TimingVariation* variation = process_.timingVariation()) variation->reachNewCode(lastNewCode);
}

void TranslatedThread::visitUpdate(Exit& exit) {
  if (++exit.visits < TimingVariation::frequentUpdate) return;
  {
    const std::scoped_lock guard(lock());
    Assembler::retarget(exit.code, exit.code);
  }
  process_.timingVariation()->interruptUpdate();
}

bool TranslatedThread::hasRoom() {
  constexpr std::size_t perBlock = 4 * Block::maxInstructions;
  return cache_.hasRoom() && counterTable().room() > perBlock && (traffic() == nullptr || traffic()->room() > perBlock);
}

void TranslatedThread::giveUp(Coverage why) {
  loseTrack(why);
  process_.loseTrack(why);
}

}  // namespace ridgeline::counting::x86
