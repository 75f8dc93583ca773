// All that the search for loops needs to know of machine code. The build links the file of the host's processor.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::loops {

/// Where control goes after an instruction.
enum class Flow : std::uint8_t {
  next,
  /// It goes to the next as well, but the instruction only aligns the code behind it.
  padding,
  call,
  branch,
  jump,
  /// It goes to an address in a register or in a table.
  computedJump,
  returns,
  trap,
};

struct Instruction {
  std::uint64_t address = 0;
  /// Where a call, branch or jump leads, or the slot of the global offset table from which it takes that. Else 0.
  std::uint64_t target = 0;
  std::uint8_t length = 0;
  Flow flow = Flow::next;
};

/// The machine code of one function.
struct Code {
  std::uint64_t address = 0;
  std::string bytes;

  [[nodiscard]] std::string_view from(std::uint64_t first) const {
    return std::string_view(bytes).substr(first - address);
  }
};

/// Decodes the instruction at an address within the code. Bytes that are none are taken for one that does nothing.
Instruction decode(const Code& code, std::uint64_t address);

/// The addresses among which a `switch` chooses.
struct JumpTable {
  std::uint64_t address = 0;
  /// The entries are distances of 32 bits from the table. Otherwise they are addresses of 64 bits.
  bool isRelative = false;
  /// It is known if the code checks the index.
  std::optional<std::uint64_t> entries{};
};

/// The table of the computed jump that `instructions` end with, if the code follows a pattern that compilers use.
std::optional<JumpTable> jumpTableOf(const Code& code, std::span<const Instruction> instructions);

/// What an instruction does with data, as far as that tells how many elements a loop handles at once.
struct Operation {
  static constexpr std::size_t registerCount = 16;

  enum class Arithmetic : std::uint8_t { none, floatingPoint, integerVector };

  struct Access {
    std::optional<std::uint8_t> base;
    std::optional<std::uint8_t> index;
    std::uint8_t scale = 0;
    std::uint16_t bytes = 0;
    /// It is 0 for the move of a vector, whose name need not tell the type.
    std::uint16_t elementBytes = 0;
    bool isStore = false;
  };

  /// It has a bit for each general register.
  std::uint16_t writtenRegisters = 0;
  /// The constant that it adds to the register that it writes.
  std::optional<std::int64_t> step{};
  /// Accesses to the stack frame and to fixed addresses are left out.
  std::optional<Access> access{};
  Arithmetic arithmetic = Arithmetic::none;
  /// These describe the arithmetic, or else what the name of a move suggests.
  std::uint16_t elementBytes = 0;
  std::uint16_t lanes = 1;
  bool isFused = false;
};

/// It is empty where there is no disassembler.
Operation operationOf(const Code& code, const Instruction& instruction);

/// The instruction as assembly. It is empty where there is no disassembler.
std::string textOf(const Code& code, const Instruction& instruction);

/// A stub of the procedure linkage table, and the slot of the global offset table through which it jumps.
struct Stub {
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  std::uint64_t slot = 0;
};

/// `table` is a whole section of stubs.
std::vector<Stub> stubsIn(const Code& table);

}  // namespace ridgeline::loops
