#include "counting/x86/tracer.hpp"

#include <algorithm>

namespace ridgeline::counting::x86 {
namespace {

constexpr std::uint8_t aboveOrEqual = 3;

/// An entry has room for 32 lanes. The few instructions with 64 are traced whole.
const Lanes* tracedMask(const Instruction& instruction) {
  if (!instruction.lanes || instruction.lanes->masking == Masking::none || instruction.lanes->count > 32)
    return nullptr;
  return &*instruction.lanes;
}

}  // namespace

Tracer::Tracer(const Block& block, Thread& thread, CodeCache& cache, Scratch& scratch)
    : block_(block), buffer_(thread.traceBuffer()), cache_(cache), code_(cache.blocks()), scratch_(scratch) {
  TrafficModel* traffic = thread.traffic();
  if (traffic == nullptr || !isProgram(block.region.role)) return;
  for (const TracedAccess& traced : planAccesses(block.instructions)) {
    accesses_.push_back({traced, addSites(block.instructions[traced.instruction], *traffic)});
  }
}

std::uint32_t Tracer::addSites(const Instruction& instruction, TrafficModel& traffic) const {
  AccessSite site{.location = block_.region.locate(instruction.address)};
  const Lanes* lanes = tracedMask(instruction);
  if (lanes == nullptr) return traffic.addSite(site);
  site.masking = lanes->masking;
  site.laneBytes = lanes->laneBytes;
  const std::uint32_t first = traffic.addSite(site);
  while (site.masking == Masking::oneLane && ++site.lane < lanes->count) traffic.addSite(site);
  return first;
}

void Tracer::pinCursor() {
  if (!active()) return;
  scratch_.pin(Use::cursor);
  if (scratch_.holds(Use::cursor)) code_.mov(scratch_.borrow(Use::cursor), code_.at(buffer_.cursor));
}

void Tracer::record(std::size_t instruction) {
  const Instruction& next = block_.instructions[instruction];
  const auto position = [](const Access& access) { return access.traced.instruction; };
  for (const Access& access : std::ranges::equal_range(accesses_, instruction, {}, position)) {
    if (next.vectorIndex && next.lanes) {
      recordGather(access, *next.lanes, *next.vectorIndex);
    } else {
      recordPlain(access, next);
    }
  }
}

void Tracer::commit() {
  if (uncommitted_ == 0) return;
  code_.lea(cursor(), code_.ptr[nextEntry(0)]);
  code_.mov(code_.at(buffer_.cursor), cursor());
  uncommitted_ = 0;
}

void Tracer::checkForRoom(std::uintptr_t address, Flags flags) {
  if (!active()) return;
  commit();
  const Xbyak::Reg64 position = cursor();
  Assembler& stubs = cache_.stubs();
  if (flags == Flags::live) scratch_.saveFlags();
  code_.cmp(position, code_.at(buffer_.limit));
  const std::uint8_t* back = code_.jumpIf(aboveOrEqual, stubs.here());
  if (flags == Flags::live) scratch_.restoreFlags();

  stubs.mark({address, scratch_.borrowed()});
  const std::uint32_t exit = cache_.emitExit(stubs, {Exit::Kind::traceFull});
  cache_.exit(exit).code = stubs.here();
  stubs.mov(position, stubs.at(buffer_.cursor));
  stubs.jumpTo(back);
}

Xbyak::Reg64 Tracer::cursor() {
  const bool loaded = scratch_.holds(Use::cursor);
  const Xbyak::Reg64 position = scratch_.borrow(Use::cursor);
  if (!loaded) code_.mov(position, code_.at(buffer_.cursor));
  return position;
}

Xbyak::RegExp Tracer::nextEntry(std::size_t field) { return cursor() + uncommitted_ * sizeof(TraceEntry) + field; }

void Tracer::recordPlain(const Access& access, const Instruction& instruction) {
  const MemoryOperand& operand = access.traced.operand;
  const Xbyak::Address address = code_.qword[nextEntry(offsetof(TraceEntry, address))];
  if (operand.index == Gpr::none && operand.displacement == 0 && !operand.narrowAddress) {
    code_.mov(address, wide(operand.base));
  } else {
    const Xbyak::Reg64 value = scratch_.borrow(Use::value);
    code_.lea(value, code_.ptr[Assembler::addressOf(operand)]);
    code_.mov(address, value);
  }
  const Lanes* lanes = tracedMask(instruction);
  const AccessTag tag(access.site, operand.kind, operand.bytes, lanes != nullptr);
  code_.mov(code_.dword[nextEntry(offsetof(TraceEntry, tag))], tag.bits());
  if (lanes != nullptr) {
    const Xbyak::Reg64 mask = scratch_.borrow(Use::value);
    loadMask(code_, *lanes, mask);
    code_.mov(code_.dword[nextEntry(offsetof(TraceEntry, mask))], mask.cvt32());
  }
  ++uncommitted_;
}

void Tracer::recordGather(const Access& access, const Lanes& lanes, VectorIndex index) {
  const auto& indices = cache_.context().indices;
  const Xbyak::Address staging = code_.ptr[code_.rip + static_cast<const void*>(indices.data())];
  const int indexBytes = lanes.count * index.elementBytes;
  if (indexBytes > 32) {
    code_.vmovups(staging, Xbyak::Zmm(index.vectorRegister));
  } else {
    code_.vmovups(staging, Xbyak::Ymm(index.vectorRegister));
  }

  const Xbyak::Reg64 value = scratch_.borrow(Use::value);
  loadMask(code_, lanes, value);
  for (std::size_t lane = 0; lane < lanes.count; ++lane) {
    code_.mov(code_.dword[nextEntry(lane * sizeof(TraceEntry) + offsetof(TraceEntry, mask))], value.cvt32());
  }

  MemoryOperand element = access.traced.operand;
  element.index = static_cast<Gpr>(value.getIdx());
  for (std::uint32_t lane = 0; lane < lanes.count; ++lane, ++uncommitted_) {
    const Xbyak::RegRip place = code_.rip + static_cast<const void*>(&indices[std::size_t{lane} * index.elementBytes]);
    if (index.elementBytes == 4) {
      code_.movsxd(value, code_.dword[place]);
    } else {
      code_.mov(value, code_.qword[place]);
    }
    code_.lea(value, code_.ptr[Assembler::addressOf(element)]);
    code_.mov(code_.qword[nextEntry(offsetof(TraceEntry, address))], value);
    const AccessTag tag(access.site + lane, element.kind, lanes.laneBytes, true);
    code_.mov(code_.dword[nextEntry(offsetof(TraceEntry, tag))], tag.bits());
  }
}

}  // namespace ridgeline::counting::x86
