#pragma once

#include <cstdint>
#include <vector>

#include "counting/x86/code_cache.hpp"
#include "counting/x86/meter.hpp"

namespace ridgeline::counting::x86 {

/// Emits the code that writes a block's accesses to the trace. Without a cache model it emits nothing.
///
/// Entries are written at fixed distances from the cursor, which moves only when they are committed.
class Tracer {
 public:
  Tracer(const Block& block, Thread& thread, CodeCache& cache, Scratch& scratch);

  [[nodiscard]] bool active() const { return !accesses_.empty(); }

  /// Keeps the cursor in a register for a whole loop, if the loop leaves one free.
  void pinCursor();

  /// Before the block's instruction of that index.
  void record(std::size_t instruction);

  /// Entries that have been written but not committed.
  [[nodiscard]] std::size_t uncommitted() const { return uncommitted_; }
  void setUncommitted(std::size_t entries) { uncommitted_ = entries; }

  /// Leaves the flags alone.
  void commit();

  /// Commits, and has the buffer drained if it is full. Once per block or unrolled loop.
  void checkForRoom(std::uintptr_t address, Flags flags);

 private:
  struct Access {
    TracedAccess traced;
    /// A gather's lanes have consecutive sites.
    std::uint32_t site;
  };

  [[nodiscard]] std::uint32_t addSites(const Instruction& instruction, TrafficModel& traffic) const;
  Xbyak::Reg64 cursor();
  [[nodiscard]] Xbyak::RegExp nextEntry(std::size_t field);
  void recordPlain(const Access& access, const Instruction& instruction);
  void recordGather(const Access& access, const Lanes& lanes, VectorIndex index);

  const Block& block_;
  TraceBuffer& buffer_;
  CodeCache& cache_;
  Assembler& code_;
  Scratch& scratch_;
  std::vector<Access> accesses_;
  std::size_t uncommitted_ = 0;
};

}  // namespace ridgeline::counting::x86
