// How to get from a frame at one address to its caller: a row of the DWARF call frame table, small enough to cache.
#pragma once

#include <array>
#include <cstdint>

#include "unwind/registers.hpp"

namespace ridgeline::unwind {

/// Where a value of the caller is. The canonical frame address (CFA) is the stack pointer before the call.
struct Location {
  enum class Kind : std::uint8_t {
    unchanged,
    undefined,
    /// The value is `base` plus `offset`, or is stored at that address.
    sum,
    atSum,
    /// The value is the result of the DWARF expression `offset` bytes from the rule's address, or is stored there.
    expression,
    atExpression,
  };
  /// As a `base`, this stands for the CFA.
  static constexpr std::uint8_t cfa = 255;

  Kind kind = Kind::unchanged;
  std::uint8_t base = 0;
  std::int32_t offset = 0;

  bool isSavedInFrame() const { return kind == Kind::atSum && base == cfa; }
};

/// Compilers address a frame through no other register across a call, so the unwinder restores only these.
inline constexpr std::array<unsigned, 4> restoredRegisters{returnAddress, framePointer, basePointer, stackPointer};

struct Row {
  Location cfa;
  /// These are in the order of restoredRegisters.
  std::array<Location, restoredRegisters.size()> saved;

  const Location& ofReturnAddress() const { return saved[0]; }
  const Location& ofFramePointer() const { return saved[1]; }
};

struct Rule {
  enum class Kind : std::uint8_t { moduleWithoutTables, notInTables, function, signalFrame };
  /// What ends at the rule's address. A call through the procedure linkage table counts as indirect.
  enum class Call : std::uint8_t { none, direct, indirect };

  Row row;
  /// The start of the function and the target of a direct call are relative to the rule's address.
  std::int32_t function = 0;
  std::int32_t target = 0;
  Kind kind = Kind::moduleWithoutTables;
  Call call = Call::none;

  bool hasRow() const { return kind == Kind::function || kind == Kind::signalFrame; }
};

struct CachedRule {
  std::uint64_t address = 0;
  Rule rule;
};
static_assert(sizeof(CachedRule) == 64);

}  // namespace ridgeline::unwind
