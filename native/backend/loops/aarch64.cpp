// AArch64 has few encodings of branches, and these are all that loops need. There is no disassembler.
#include <bit>
#include <cstring>

#include "backend/loops/instruction_set.hpp"

namespace ridgeline::loops {
namespace {

constexpr std::uint8_t instructionBytes = 4;

std::uint32_t wordAt(const Code& code, std::uint64_t address) {
  std::uint32_t word = 0;
  const std::string_view bytes = code.from(address);
  if (bytes.size() >= sizeof word) std::memcpy(&word, bytes.data(), sizeof word);
  return word;
}

/// The field of `bits` bits from bit `first` on, extended by its sign.
std::uint64_t signedField(std::uint32_t word, unsigned first, unsigned bits) {
  return static_cast<std::uint64_t>(std::bit_cast<std::int32_t>(word << (32 - first - bits)) >> (32 - bits));
}

}  // namespace

Instruction decode(const Code& code, std::uint64_t address) {
  const std::uint32_t word = wordAt(code, address);
  const auto is = [word](std::uint32_t mask, std::uint32_t value) { return (word & mask) == value; };
  const auto plain = [address](Flow flow) { return Instruction{address, 0, instructionBytes, flow}; };
  const auto relative = [address, word](Flow flow, unsigned first, unsigned bits) {
    return Instruction{address, address + signedField(word, first, bits) * instructionBytes, instructionBytes, flow};
  };
  if (is(0xfc000000, 0x14000000)) return relative(Flow::jump, 0, 26);    // b
  if (is(0xfc000000, 0x94000000)) return relative(Flow::call, 0, 26);    // bl
  if (is(0xff000000, 0x54000000)) return relative(Flow::branch, 5, 19);  // b.cond
  if (is(0x7e000000, 0x34000000)) return relative(Flow::branch, 5, 19);  // cbz, cbnz
  if (is(0x7e000000, 0x36000000)) return relative(Flow::branch, 5, 14);  // tbz, tbnz
  // These three masks also let through the forms that authenticate a pointer.
  if (is(0xfeff0000, 0xd61f0000)) return plain(Flow::computedJump);               // br
  if (is(0xfeff0000, 0xd63f0000)) return plain(Flow::call);                       // blr
  if (is(0xffff0000, 0xd65f0000)) return plain(Flow::returns);                    // ret
  if (is(0xffe0001f, 0xd4200000) || is(0xffff0000, 0)) return plain(Flow::trap);  // brk, udf
  return plain(word == 0xd503201f ? Flow::padding : Flow::next);
}

std::optional<JumpTable> jumpTableOf(const Code& /*code*/, std::span<const Instruction> /*instructions*/) {
  return std::nullopt;
}

Operation operationOf(const Code& /*code*/, const Instruction& /*instruction*/) { return {}; }

std::string textOf(const Code& /*code*/, const Instruction& /*instruction*/) { return {}; }

/// The ABI fixes the stub: `adrp x16, page`, `ldr x17, [x16, offset]`, `add` and `br`.
std::vector<Stub> stubsIn(const Code& table) {
  constexpr std::uint64_t stubBytes = 16;
  constexpr std::uint64_t pageBytes = 4096;
  std::vector<Stub> stubs;
  for (std::uint64_t offset = 0; offset + stubBytes <= table.bytes.size(); offset += instructionBytes) {
    const std::uint64_t address = table.address + offset;
    const std::uint32_t page = wordAt(table, address);
    const std::uint32_t load = wordAt(table, address + instructionBytes);
    if ((page & 0x9f00001f) != 0x90000010 || (load & 0xffc003ff) != 0xf9400211) continue;
    const std::uint64_t pages = signedField(page, 5, 19) * 4 + (page >> 29 & 3);
    stubs.push_back(
        {address, stubBytes, (address / pageBytes + pages) * pageBytes + std::uint64_t{load >> 10 & 0xfff} * 8});
  }
  return stubs;
}

}  // namespace ridgeline::loops
