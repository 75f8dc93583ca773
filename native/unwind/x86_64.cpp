#ifdef __x86_64__
#include <array>
#include <cstddef>

#include "unwind/instructions.hpp"
#include "unwind/table_reader.hpp"

namespace ridgeline::unwind {
namespace {

/// An entry of the procedure linkage table is `jmp *slot(%rip)`, perhaps after `endbr64` and the prefix `bnd`.
bool isLinkageEntry(const AddressSpace& space, std::uint64_t address) {
  TableReader reader(space, address);
  if (reader.fixed(4) != 0xfa1e0ff3) reader.seek(address);
  const std::uint8_t first = reader.byte();
  return (first == 0xf2 ? reader.byte() : first) == 0xff && reader.byte() == 0x25;
}

/// The length of `call *operand` from its opcode on, which its ModRM and SIB bytes decide.
std::size_t indirectCallLength(std::uint8_t modRm, std::uint8_t sib) {
  const unsigned mode = modRm >> 6U;
  if (mode == 3) return 2;
  const bool hasSib = (modRm & 7) == 4;
  const std::size_t length = hasSib ? 3 : 2;
  if (mode == 1) return length + 1;
  return mode == 2 || ((hasSib ? sib : modRm) & 7) == 5 ? length + 4 : length;
}

}  // namespace

CallSite callBefore(const AddressSpace& space, std::uint64_t address) {
  constexpr std::size_t longest = 7;
  std::array<std::uint8_t, longest + 1> code{};
  if (!space.read(space.context, address - longest, code.data(), longest)) return {};
  if (code[longest - 5] == 0xe8) {
    const std::uint64_t target = address + TableReader(space, address - 4).signedFixed(4);
    Tables tables;
    if (space.findCode(space.context, target, tables))
      return {isLinkageEntry(space, target) ? Rule::Call::indirect : Rule::Call::direct, target};
  }
  for (std::size_t length = 2; length <= longest; ++length) {
    const std::size_t at = longest - length;
    if (code[at] == 0xff && (code[at + 1] & 0x38) == 0x10 && indirectCallLength(code[at + 1], code[at + 2]) == length)
      return {.kind = Rule::Call::indirect};
  }
  return {};
}

std::optional<Row> signalReturnAt(const AddressSpace& space, std::uint64_t address) {
  // The code is `mov $15, %rax; syscall`, and the stack pointer is at the ucontext_t.
  TableReader reader(space, address);
  if (reader.fixed(8) != 0x0f0000000fc0c748 || reader.byte() != 0x05) return std::nullopt;
  const auto saved = [](int index) {
    return Location{Location::Kind::atSum, stackPointer,
                    static_cast<int>(offsetof(ucontext_t, uc_mcontext)) + (8 * index)};
  };
  return Row{saved(REG_RSP), {saved(REG_RIP), saved(REG_RBP), saved(REG_RBX), saved(REG_RSP)}};
}

std::uint64_t withoutSignature(std::uint64_t address) { return address; }

}  // namespace ridgeline::unwind
#endif
