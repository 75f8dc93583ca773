#include "counting/x86/emit/section_translator.hpp"

#include <algorithm>

#include "counting/x86/emit/count_emitter.hpp"
#include "counting/x86/emit/relocation.hpp"

namespace ridgeline::counting::x86 {
namespace {

/// The registers that cannot serve as `Use::base`. It has to be a low one only if it stands in for `rip`.
GprSet unfitAsBase(std::span<const Instruction> instructions) {
  const bool relocates = std::ranges::any_of(instructions, [](const auto& each) { return each.rip.has_value(); });
  return relocates ? GprSet::high() : GprSet();
}

bool leavesTwoRegisters(std::span<const Instruction> instructions) {
  int spare = 0;
  bool hasBase = false;
  for (int number = 0; number < gprCount; ++number) {
    const auto gpr = static_cast<Gpr>(number);
    if (gpr == Gpr::rsp || std::ranges::any_of(instructions, [gpr](const auto& each) { return each.uses.has(gpr); }))
      continue;
    ++spare;
    hasBase = hasBase || !unfitAsBase(instructions).has(gpr);
  }
  return spare >= 2 && hasBase;
}

bool canTranslate(const Instruction& instruction, std::span<const Instruction> all, AddressRange range) {
  // Counting lanes takes more than two registers, and so does a base from the other half of the register file.
  if (instruction.lanes || (instruction.rip && instruction.rip->highBase)) return false;
  if (instruction.flow == Flow::next) return true;
  if (instruction.flow != Flow::jump && instruction.flow != Flow::branch) return false;
  return !range.contains(instruction.target) ||
         std::ranges::binary_search(all, instruction.target, {}, &Instruction::address);
}

class SectionTranslator {
 public:
  SectionTranslator(const CriticalSection& section, const CodeRegion& region, std::span<const Instruction> instructions,
                    CounterTable& counterTable, CodeCache& cache)
      : section_(section),
        region_(region),
        instructions_(instructions),
        counterTable_(counterTable),
        cache_(cache),
        code_(cache.blocks()),
        scratch_(code_, cache.spills()),
        descriptor_(cache.stubs().literal(SectionDescriptor{})) {}

  void translate() {
    scratch_.advance(section_.range.begin, instructions_);
    scratch_.pin(Use::base, unfitAsBase(instructions_));
    scratch_.pin(Use::value);
    // The program has named its own descriptor by now, which does not cover this code.
    activate();

    descriptor_.start = toWord(code_.here());
    for (const Instruction& instruction : instructions_) translateInstruction(instruction);
    descriptor_.length = toWord(code_.here()) - descriptor_.start;
    leaveFor(section_.range.end);

    code_.dd(section_.signature);
    descriptor_.abortHandler = toWord(code_.here());
    leaveFor(section_.abortHandler);

    for (const auto& [end, target] : jumps_) {
      const auto inside = std::ranges::find(instructions_, target, &Instruction::address);
      if (inside != instructions_.end()) {
        Assembler::retarget(end, starts_[static_cast<std::size_t>(inside - instructions_.begin())]);
      } else {
        Assembler::retarget(end, code_.here());
        leaveFor(target);
      }
    }
  }

 private:
  struct Jump {
    std::uint8_t* end;
    std::uintptr_t target;
  };

  /// Each instruction counts itself, since an abort or a branch may come after any.
  void translateInstruction(const Instruction& instruction) {
    starts_.push_back(code_.here());
    scratch_.advance(instruction.address, {});
    const Block single{.region = region_, .instructions = {instruction}};
    CountEmitter(single, counterTable_, code_, scratch_).countExecutions(1, Flags::live);
    if (instruction.flow == Flow::jump) {
      jumps_.push_back({code_.jumpTo(code_.here()), instruction.target});
    } else if (instruction.flow == Flow::branch) {
      jumps_.push_back({code_.jumpIf(instruction.condition, code_.here()), instruction.target});
    } else {
      copyInstruction(instruction, code_, scratch_);
      // A section may name its descriptor only after it has begun, and any store before the commit may be that one.
      if (instruction.stores() && instruction.end() != section_.range.end) activate();
    }
  }

  /// Names the translation's descriptor in the thread's rseq area.
  void activate() {
    const Xbyak::Reg64 area = scratch_.borrow(Use::value);
    const Xbyak::Reg64 descriptor = scratch_.borrow(Use::base);
    code_.mov(area, code_.at(cache_.state().rseq.area));
    code_.lea(descriptor, code_.at(descriptor_.version));
    code_.mov(code_.qword[area + offsetof(RseqArea, activeSection)], descriptor);
  }

  /// Works on a copy of the borrowed registers' state, which is the same at every way out.
  void leaveFor(std::uintptr_t address) {
    Scratch scratch = scratch_;
    scratch.advance(address, {});
    scratch.giveBackAll();
    cache_.emitJump(address);
  }

  const CriticalSection& section_;
  const CodeRegion& region_;
  std::span<const Instruction> instructions_;
  CounterTable& counterTable_;
  CodeCache& cache_;
  Assembler& code_;
  Scratch scratch_;
  SectionDescriptor& descriptor_;
  /// Where the translation of each instruction begins.
  std::vector<const std::uint8_t*> starts_;
  std::vector<Jump> jumps_;
};

}  // namespace

std::optional<std::vector<Instruction>> readSection(const CriticalSection& section, const CodeRegion& region) {
  const AddressRange range = section.range;
  if (region.mutableCode || !region.range.covers(range)) return std::nullopt;
  std::vector<Instruction> instructions;
  for (std::uintptr_t address = range.begin; address < range.end; address = instructions.back().end()) {
    const auto instruction = decode({toPointer<const std::uint8_t>(address), range.end - address}, address);
    if (!instruction || instructions.size() == Block::maxInstructions) return std::nullopt;
    instructions.push_back(*instruction);
  }
  const auto fits = [&](const Instruction& instruction) { return canTranslate(instruction, instructions, range); };
  if (!std::ranges::all_of(instructions, fits) || !leavesTwoRegisters(instructions)) return std::nullopt;
  return instructions;
}

void translateSection(const CriticalSection& section, const CodeRegion& region,
                      std::span<const Instruction> instructions, CounterTable& counterTable, CodeCache& cache) {
  SectionTranslator(section, region, instructions, counterTable, cache).translate();
}

}  // namespace ridgeline::counting::x86
