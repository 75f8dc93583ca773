#include "unwind/expression.hpp"

#include <array>

#include "unwind/table_reader.hpp"

namespace ridgeline::unwind {
namespace {

enum class Operation : std::uint8_t {
  load = loadOperation,
  unsigned1 = 0x08,
  signed1 = 0x09,
  unsigned2 = 0x0a,
  signed2 = 0x0b,
  unsigned4 = 0x0c,
  signed4 = 0x0d,
  unsigned8 = 0x0e,
  signed8 = 0x0f,
  unsignedLeb128 = 0x10,
  signedLeb128 = 0x11,
  duplicate = 0x12,
  drop = 0x13,
  bitAnd = 0x1a,
  minus = 0x1c,
  times = 0x1e,
  negate = 0x1f,
  bitOr = 0x21,
  plus = 0x22,
  plusConstant = 0x23,
  shiftLeft = 0x24,
  shiftRight = 0x25,
  equal = 0x29,
  atLeast = 0x2a,
  greater = 0x2b,
  atMost = 0x2c,
  less = 0x2d,
  unequal = 0x2e,
  anyRegister = 0x92,
  nop = 0x96,
};
constexpr std::uint8_t firstLiteral = 0x30;
constexpr std::uint64_t longestExpression = 128;

std::optional<std::uint64_t> combine(Operation operation, std::uint64_t left, std::uint64_t right) {
  using enum Operation;
  const auto signedLeft = static_cast<std::int64_t>(left);
  const auto signedRight = static_cast<std::int64_t>(right);
  switch (operation) {
    case bitAnd: return left & right;
    case bitOr: return left | right;
    case plus: return left + right;
    case minus: return left - right;
    case times: return left * right;
    case shiftLeft: return right < 64 ? left << right : 0;
    case shiftRight: return right < 64 ? left >> right : 0;
    case equal: return left == right;
    case unequal: return left != right;
    case atLeast: return signedLeft >= signedRight;
    case greater: return signedLeft > signedRight;
    case atMost: return signedLeft <= signedRight;
    case less: return signedLeft < signedRight;
    default: return std::nullopt;
  }
}

class Evaluator {
 public:
  Evaluator(std::uint64_t address, const Registers& registers, const Memory& memory)
      : reader_(memory.space, address), registers_(registers), memory_(memory) {}

  std::optional<std::uint64_t> run(std::optional<std::uint64_t> cfa) {
    if (cfa) push(cfa);
    const std::uint64_t size = reader_.leb128();
    if (size > longestExpression) return std::nullopt;
    for (const std::uint64_t start = reader_.address(); reader_.isGood() && reader_.address() - start < size;)
      execute(reader_.byte());
    const std::uint64_t result = pop();
    return reader_.isGood() ? std::optional(result) : std::nullopt;
  }

 private:
  void execute(std::uint8_t code) {
    if (code >= firstLiteral && code < firstLiteral + 32) return push(code - firstLiteral);
    if (code >= firstRegisterOperation && code < firstRegisterOperation + 32)
      return pushRegister(code - firstRegisterOperation);
    using enum Operation;
    switch (const auto operation = static_cast<Operation>(code)) {
      case nop: return;
      case anyRegister: return pushRegister(reader_.leb128());
      case load: return push(memory_.word(pop()));
      case unsigned1: return push(reader_.fixed(1));
      case unsigned2: return push(reader_.fixed(2));
      case unsigned4: return push(reader_.fixed(4));
      case signed1: return push(reader_.signedFixed(1));
      case signed2: return push(reader_.signedFixed(2));
      case signed4: return push(reader_.signedFixed(4));
      case unsigned8:
      case signed8: return push(reader_.fixed(8));
      case unsignedLeb128: return push(reader_.leb128());
      case signedLeb128: return push(reader_.signedLeb128());
      case plusConstant: return push(pop() + reader_.leb128());
      case negate: return push(-pop());
      case drop: pop(); return;
      case duplicate: {
        const std::uint64_t top = pop();
        push(top);
        return push(top);
      }
      default: {
        const std::uint64_t right = pop();
        return push(combine(operation, pop(), right));
      }
    }
  }

  void pushRegister(std::uint64_t number) {
    const std::uint64_t offset = reader_.signedLeb128();
    // On x86-64 the column of the return address is rip, by which the rule of a PLT tells where in an entry it is.
    if (!hasLinkRegister && number == returnAddress) return push(registers_.pc + offset);
    push(registers_.has(number) ? std::optional(registers_[number] + offset) : std::nullopt);
  }

  void push(std::optional<std::uint64_t> value) {
    if (!value || depth_ == operands_.size()) return reader_.fail();
    operands_[depth_++] = *value;
  }

  std::uint64_t pop() {
    if (depth_ > 0) return operands_[--depth_];
    reader_.fail();
    return 0;
  }

  TableReader reader_;
  const Registers& registers_;
  const Memory& memory_;
  std::array<std::uint64_t, 8> operands_{};
  std::size_t depth_ = 0;
};

}  // namespace

std::optional<std::uint64_t> evaluate(std::uint64_t address, const Registers& registers, const Memory& memory,
                                      std::optional<std::uint64_t> cfa) {
  return Evaluator(address, registers, memory).run(cfa);
}

}  // namespace ridgeline::unwind
