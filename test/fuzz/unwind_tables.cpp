// The unwinder, on a made-up process whose stack, code and .eh_frame are the input's bytes, in that order.
#include <algorithm>
#include <array>
#include <cstring>

#include "base/bytes.hpp"
#include "parsers.hpp"
#include "unwind/eh_frame.hpp"
#include "unwind/unwind.hpp"

namespace ridgeline::fuzz {
namespace {

using namespace std::string_literals;

constexpr std::uint64_t stackStart = 0x100000;
constexpr std::uint64_t codeStart = stackStart + 64;
constexpr std::uint64_t tablesStart = codeStart + 32;
/// The inner function is the first half of the code, and the outer one the second.
constexpr std::uint64_t outerStart = codeStart + 16;
constexpr std::uint64_t returnAddress = outerStart + 8;

bool findCode(void* context, std::uint64_t address, unwind::Tables& tables);
bool read(void* context, std::uint64_t address, void* bytes, std::size_t size);

struct Process {
  std::string_view memory;
  std::vector<unwind::IndexEntry> index = std::vector<unwind::IndexEntry>(64);
  unwind::AddressSpace space{this, findCode, read};
};

bool findCode(void* context, std::uint64_t address, unwind::Tables& tables) {
  tables = {.frames = tablesStart, .index = static_cast<Process*>(context)->index};
  return address >= codeStart && address < tablesStart;
}

bool read(void* context, std::uint64_t address, void* bytes, std::size_t size) {
  require(size <= 64, "a read is small");
  const std::string_view memory = static_cast<Process*>(context)->memory;
  const std::uint64_t offset = address - stackStart;
  if (offset >= memory.size() || size > memory.size() - offset) return false;
  std::memcpy(bytes, &memory[offset], size);
  return true;
}

bool check(std::string_view input) {
  Process process{input};
  process.index.resize(unwind::listFunctions(process.space, {tablesStart, stackStart + input.size()}, process.index));
  std::ranges::sort(process.index, {}, &unwind::IndexEntry::function);
  unwind::Registers registers(codeStart + 8, stackStart);
  registers.set(unwind::framePointer, stackStart + 16);
  const unwind::Stack stack{stackStart, std::as_bytes(std::span(input.substr(0, codeStart - stackStart)))};
  std::array<unwind::CachedRule, 4> cache{};
  std::array<std::uint64_t, 16> frames{};
  std::array<std::uint64_t, 16> again{};
  const unwind::Path path = walk(registers, stack, process.space, cache, frames);
  require(path.depth >= 1 && frames[0] == registers.pc, "a path starts at the program counter");
  for (const std::uint64_t frame : std::span(frames).first(path.depth))
    require(frame >= codeStart && frame < tablesStart, "every frame is in code");
  require(walk(registers, stack, process.space, cache, again).depth == path.depth && again == frames,
          "the cache changes nothing");
  return path.isComplete && path.depth == 2;
}

std::string word(std::uint64_t value) { return std::string(bytesOf(static_cast<std::uint32_t>(value))); }
std::string byte(unsigned value) { return {static_cast<char>(value)}; }

/// `program` says that the frame of the inner function has 32 bytes, of which the last 8 are its return address.
std::string seed(const std::string& program) {
  std::string memory(tablesStart - stackStart, '\0');
  memory.replace(24, 8, bytesOf(returnAddress));
  const std::string call = unwind::hasLinkRegister ? word(0xd63f0000) : "\x90\x90\xff\xd0";
  memory.replace(returnAddress - stackStart - call.size(), call.size(), call);
  const std::string link = byte(unwind::returnAddress);
  const std::string common = word(0) + "\x01zR\0\x01\x78"s + link + "\x01\x03\x0c" + byte(unwind::stackPointer) +
                             "\x08" + byte(0x80 | unwind::returnAddress) + "\x01";
  std::string tables = word(common.size()) + common;
  for (const auto& [start, instructions] : {std::pair(codeStart, program), std::pair(outerStart, "\x07" + link)}) {
    const std::string entry = word(tables.size() + 4) + word(start) + word(16) + '\0' + instructions;
    tables += word(entry.size()) + entry;
  }
  return memory + tables;
}

}  // namespace

Parser unwindTables() {
  const std::string fromStack = byte(0x70 + unwind::stackPointer);
  const std::string frame = byte(unwind::framePointer);
  return {"unwindTables",
          check,
          {seed("\x41\x0e\x10\x02\x02\x0e\x20\x0a\x41\x0e\x08\x41\x0b\x2d\x2e\x08\x50\x0e\x08"),
           seed("\x0c" + frame + "\x10\x05" + frame + "\x02\x09\x03\x04\x11\x0c\x03"),
           seed("\x0f\x0c" + fromStack + "\x10\x3f\x3b\x2a\x34\x24\x22\x12\x13\x23\0"s + "\x10" + frame + "\x03" +
                fromStack + "\x08\x06")}};
}

}  // namespace ridgeline::fuzz
