#ifdef __aarch64__
#include <csignal>
#include <cstddef>

#include "unwind/instructions.hpp"
#include "unwind/table_reader.hpp"

namespace ridgeline::unwind {
namespace {

/// An entry of the procedure linkage table, like a veneer for a distant call, starts with `adrp x16`, perhaps after
/// `bti c`.
bool isLinkageEntry(const AddressSpace& space, std::uint64_t address) {
  TableReader reader(space, address);
  const std::uint64_t first = reader.fixed(4);
  return ((first == 0xd503245f ? reader.fixed(4) : first) & 0x9f00001f) == 0x90000010;
}

}  // namespace

CallSite callBefore(const AddressSpace& space, std::uint64_t address) {
  if (address % 4 != 0) return {};
  const std::uint64_t instruction = TableReader(space, address - 4).fixed(4);
  // This matches `blr`, and its forms that authenticate the target.
  if ((instruction & 0xfefff000) == 0xd63f0000) return {.kind = Rule::Call::indirect};
  // This matches `bl`, whose low 26 bits are a signed number of instructions.
  if ((instruction & 0xfc000000) != 0x94000000) return {};
  constexpr std::uint64_t sign = 1 << 25;
  const std::uint64_t target = address - 4 + (4 * (((instruction & 0x03ffffff) ^ sign) - sign));
  return {isLinkageEntry(space, target) ? Rule::Call::indirect : Rule::Call::direct, target};
}

std::optional<Row> signalReturnAt(const AddressSpace& space, std::uint64_t address) {
  // The code is `mov x8, #139; svc #0`, and the stack pointer is at a siginfo_t that a ucontext_t follows.
  if (TableReader(space, address).fixed(8) != 0xd4000001d2801168) return std::nullopt;
  const auto saved = [](unsigned index) {
    constexpr std::size_t first = sizeof(siginfo_t) + offsetof(ucontext_t, uc_mcontext.regs);
    return Location{Location::Kind::atSum, stackPointer, static_cast<std::int32_t>(first + (std::size_t{8} * index))};
  };
  constexpr unsigned programCounter = 32;
  return Row{saved(stackPointer),
             {saved(programCounter), saved(framePointer), saved(basePointer), saved(stackPointer)}};
}

std::uint64_t withoutSignature(std::uint64_t address) {
  // The hint is `xpaclri`, which does nothing on a processor without pointer authentication.
  asm("mov x30, %0\n\thint #7\n\tmov %0, x30" : "+r"(address) : : "x30");
  return address;
}

}  // namespace ridgeline::unwind
#endif
