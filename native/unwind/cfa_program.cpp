#include "unwind/cfa_program.hpp"

#include <array>

#include "unwind/expression.hpp"
#include "unwind/table_reader.hpp"

namespace ridgeline::unwind {
namespace {

using Kind = Location::Kind;

/// The last three have their operand in the low six bits.
enum class Instruction : std::uint8_t {
  nop = 0x00,
  setLocation = 0x01,
  advance1 = 0x02,
  advance2 = 0x03,
  advance4 = 0x04,
  offsetExtended = 0x05,
  restoreExtended = 0x06,
  undefined = 0x07,
  sameValue = 0x08,
  inRegister = 0x09,
  rememberState = 0x0a,
  restoreState = 0x0b,
  defineCfa = 0x0c,
  defineCfaRegister = 0x0d,
  defineCfaOffset = 0x0e,
  defineCfaExpression = 0x0f,
  expression = 0x10,
  offsetSigned = 0x11,
  defineCfaSigned = 0x12,
  defineCfaOffsetSigned = 0x13,
  valueOffset = 0x14,
  valueOffsetSigned = 0x15,
  valueExpression = 0x16,
  toggleSigningWithPc = 0x2c,
  toggleSigning = 0x2d,
  argumentsSize = 0x2e,
  offsetNegative = 0x2f,
  advance = 0x40,
  offset = 0x80,
  restore = 0xc0,
};

class Interpreter {
 public:
  Interpreter(const AddressSpace& space, const Description& description, std::uint64_t address)
      : reader_(space, 0), description_(description), address_(address), location_(description.code.start) {}

  std::optional<Row> row() {
    row_.cfa.kind = Kind::undefined;
    run(description_.commonProgram);
    initial_ = row_;
    run(description_.program);
    return reader_.isGood() ? std::optional(row_) : std::nullopt;
  }

 private:
  void run(AddressRange program) {
    reader_.seek(program.start);
    // A damaged length can lead backwards, so the instructions are counted too.
    for (std::uint64_t left = program.end - program.start; left > 0; --left) {
      if (!reader_.isGood() || reader_.address() >= program.end || location_ > address_) return;
      const std::uint8_t code = reader_.byte();
      execute(static_cast<Instruction>(code < 0x40 ? code : code & 0xc0), code & 0x3fU);
    }
  }

  void execute(Instruction instruction, std::uint64_t operand) {
    using enum Instruction;
    switch (instruction) {
      // The unwinder strips the signature from every return address, so it need not know which ones have one.
      case toggleSigning:
      case toggleSigningWithPc:
      case nop: break;
      case argumentsSize: reader_.leb128(); break;
      case setLocation: location_ = reader_.pointer(description_.pointerEncoding); break;
      case advance: location_ += operand * description_.codeAlignment; break;
      case advance1: location_ += reader_.fixed(1) * description_.codeAlignment; break;
      case advance2: location_ += reader_.fixed(2) * description_.codeAlignment; break;
      case advance4: location_ += reader_.fixed(4) * description_.codeAlignment; break;
      case offset: column(row_, operand) = inFrame(Kind::atSum, reader_.leb128()); break;
      case restore: column(row_, operand) = column(initial_, operand); break;
      case rememberState: remember(); break;
      case restoreState: recall(); break;
      case defineCfa:
      case defineCfaSigned: {
        const std::uint64_t base = reader_.leb128();
        row_.cfa = fromRegister(Kind::sum, base, instruction == defineCfa ? reader_.leb128() : signedOffset());
        break;
      }
      case defineCfaRegister:
        row_.cfa = fromRegister(Kind::sum, reader_.leb128(), static_cast<std::uint64_t>(row_.cfa.offset));
        break;
      case defineCfaOffset: row_.cfa.offset = narrow(reader_.leb128()); break;
      case defineCfaOffsetSigned: row_.cfa.offset = narrow(signedOffset()); break;
      case defineCfaExpression: row_.cfa = readExpression(Kind::expression); break;
      default: {
        const std::uint64_t number = reader_.leb128();
        column(row_, number) = readLocation(instruction, number);
      }
    }
  }

  /// Reads the rest of an instruction whose first operand is the register that it describes.
  Location readLocation(Instruction instruction, std::uint64_t number) {
    using enum Instruction;
    switch (instruction) {
      case offsetExtended: return inFrame(Kind::atSum, reader_.leb128());
      case offsetSigned: return inFrame(Kind::atSum, reader_.signedLeb128());
      case offsetNegative: return inFrame(Kind::atSum, -reader_.leb128());
      case valueOffset: return inFrame(Kind::sum, reader_.leb128());
      case valueOffsetSigned: return inFrame(Kind::sum, reader_.signedLeb128());
      case restoreExtended: return column(initial_, number);
      case undefined: return {.kind = Kind::undefined};
      case sameValue: return {};
      case inRegister: return fromRegister(Kind::sum, reader_.leb128(), 0);
      case expression: return readExpression(Kind::atExpression);
      case valueExpression: return readExpression(Kind::expression);
      default: reader_.fail(); return {};
    }
  }

  /// Realigned stacks and signal frames only add to a register and perhaps load from there. Such an expression becomes
  /// a sum, so that a sample does not have to read it again.
  Location readExpression(Kind kind) {
    const Location general{.kind = kind, .offset = narrow(reader_.address() - address_)};
    const std::uint64_t size = reader_.leb128();
    const std::uint64_t end = reader_.address() + size;
    Location result = general;
    const std::uint64_t base = std::uint64_t{reader_.byte()} - firstRegisterOperation;
    if (base < registerCount) {
      const std::uint64_t offset = reader_.signedLeb128();
      if (reader_.address() == end)
        result = fromRegister(kind == Kind::expression ? Kind::sum : Kind::atSum, base, offset);
      else if (kind == Kind::expression && reader_.address() + 1 == end && reader_.byte() == loadOperation)
        result = fromRegister(Kind::atSum, base, offset);
    }
    reader_.seek(end);
    return result;
  }

  Location& column(Row& row, std::uint64_t number) {
    if (number == description_.returnAddressColumn) return row.saved[0];
    for (std::size_t index = 1; index < restoredRegisters.size(); ++index)
      if (number == restoredRegisters[index]) return row.saved[index];
    return ignored_;
  }

  Location inFrame(Kind kind, std::uint64_t factoredOffset) {
    return {kind, Location::cfa, narrow(factoredOffset * description_.dataAlignment)};
  }

  Location fromRegister(Kind kind, std::uint64_t number, std::uint64_t offset) {
    return {kind, static_cast<std::uint8_t>(number < registerCount ? number : registerCount), narrow(offset)};
  }

  std::uint64_t signedOffset() { return reader_.signedLeb128() * description_.dataAlignment; }

  std::int32_t narrow(std::uint64_t value) {
    const auto narrowed = static_cast<std::int32_t>(value);
    if (static_cast<std::uint64_t>(narrowed) != value) reader_.fail();
    return narrowed;
  }

  void remember() {
    if (rememberedCount_ == remembered_.size()) return reader_.fail();
    remembered_[rememberedCount_++] = row_;
  }

  void recall() {
    if (rememberedCount_ == 0) return reader_.fail();
    row_ = remembered_[--rememberedCount_];
  }

  TableReader reader_;
  const Description& description_;
  std::uint64_t address_;
  std::uint64_t location_;
  Row row_;
  Row initial_;
  Location ignored_;
  std::array<Row, 4> remembered_;
  std::size_t rememberedCount_ = 0;
};

}  // namespace

std::optional<Row> rowAt(const AddressSpace& space, const Description& description, std::uint64_t address) {
  return Interpreter(space, description, address).row();
}

}  // namespace ridgeline::unwind
