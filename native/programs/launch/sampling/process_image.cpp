#include "programs/launch/sampling/process_image.hpp"

#include <elf.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "base/clock.hpp"
#include "programs/launch/proc.hpp"
#include "programs/launch/sampling/frame_index.hpp"
#include "protocol/journal.hpp"

namespace ridgeline::launch {
namespace {

constexpr std::uint64_t millisecond = 1'000'000;
constexpr std::size_t mostFrames = 256;
constexpr std::size_t cachedRules = 1024;
/// The usual limit on the size of a stack.
constexpr std::uint64_t stackBytes = 8 << 20;

struct Mapping {
  std::uint64_t start = 0;
  std::uint64_t end = 0;
  std::uint64_t offset = 0;
  bool isExecutable = false;
  std::string_view path{};
};

/// A line of `maps` reads "55d0c000-55d0d000 r-xp 00002000 08:01 1234    /bin/cat".
Mapping parseMapping(const std::string& line) {
  Mapping mapping;
  char* rest = nullptr;
  mapping.start = std::strtoull(line.c_str(), &rest, 16);
  mapping.end = std::strtoull(rest + 1, &rest, 16);
  mapping.isExecutable = rest[3] == 'x';
  mapping.offset = std::strtoull(rest + 5, nullptr, 16);
  if (const std::size_t name = line.find_first_of("/["); name != std::string::npos)
    mapping.path = std::string_view(line).substr(name);
  return mapping;
}

std::string_view fileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

}  // namespace

ProcessImage::ProcessImage(pid_t process)
    : process_(process), memory_(Descriptor::open(procPath(process, "mem").c_str(), O_RDONLY)) {
  refresh();
}

void ProcessImage::refresh(std::uint64_t age) {
  if (now() - refreshedAt_ < age) return;
  refreshedAt_ = now();
  const std::string ownPrefix = std::to_string(process_) + "-";
  std::vector<Code> found;
  std::string module;
  std::uint64_t moduleStart = 0;
  std::ifstream maps(procPath(process_, "maps"));
  for (std::string line; std::getline(maps, line);) {
    const Mapping mapping = parseMapping(line);
    if (mapping.path.ends_with(protocol::journalSuffix) && fileNameOf(mapping.path).starts_with(ownPrefix))
      journal_ = mapping.path;
    if (!mapping.path.empty() && mapping.path != module) {
      module = mapping.path;
      moduleStart = mapping.start;
    }
    if (mapping.isExecutable) {
      found.push_back({mapping.start, mapping.end, mapping.offset, mapping.path.empty() ? mapping.start : moduleStart,
                       mapping.end, std::string(mapping.path)});
    } else if (!found.empty() && !mapping.path.empty() && found.back().moduleStart == moduleStart) {
      found.back().moduleEnd = mapping.end;
    }
  }
  const auto isSame = [](const Code& left, const Code& right) {
    return left.start == right.start && left.end == right.end && left.moduleEnd == right.moduleEnd &&
           left.path == right.path;
  };
  // A process that has ended has no mappings, and its last samples still need the old ones.
  if (found.empty() || std::ranges::equal(found, code_, isSame)) return;
  code_ = std::move(found);
  cache_.clear();
}

bool ProcessImage::hasModuleNamed(std::string_view prefix) const {
  return std::ranges::any_of(code_, [&](const Code& code) { return fileNameOf(code.path).starts_with(prefix); });
}

bool ProcessImage::isStatic() const { return !code_.empty() && !hasModuleNamed("ld-"); }

bool ProcessImage::hasProbe() const { return hasModuleNamed("libridgeline.so"); }

std::span<const std::byte> ProcessImage::read(std::uint64_t address, std::span<std::byte> buffer) const {
  const ssize_t length = pread(memory_.get(), buffer.data(), buffer.size(), static_cast<off_t>(address));
  return buffer.first(length > 0 ? static_cast<std::size_t>(length) : 0);
}

ProcessImage::Code* ProcessImage::codeAt(std::uint64_t address) {
  const auto found = std::ranges::upper_bound(code_, address, {}, &Code::end);
  return found != code_.end() && found->start <= address ? &*found : nullptr;
}

/// A stray address could lie in the memory of a device, where a read has effects.
bool ProcessImage::mayRead(std::uint64_t address) const {
  if (address + 8 - stackPointer_ < stackBytes) return true;
  const auto found = std::ranges::upper_bound(code_, address, {}, &Code::moduleEnd);
  return found != code_.end() && found->moduleStart <= address;
}

unwind::Tables ProcessImage::findTables(Code& code) const {
  Elf64_Ehdr header{};
  read(code.moduleStart, std::as_writable_bytes(std::span(&header, 1)));
  if (std::string_view(reinterpret_cast<const char*>(header.e_ident), SELFMAG) != ELFMAG ||
      header.e_ident[EI_CLASS] != ELFCLASS64) {
    return {};
  }
  std::vector<Elf64_Phdr> segments(header.e_phnum);
  read(code.moduleStart + header.e_phoff, std::as_writable_bytes(std::span(segments)));
  const auto first = std::ranges::find(segments, Elf64_Word{PT_LOAD}, &Elf64_Phdr::p_type);
  if (first == segments.end()) return {};
  const std::uint64_t bias = code.moduleStart - (first->p_vaddr - first->p_offset);
  const auto table = std::ranges::find(segments, Elf64_Word{PT_GNU_EH_FRAME}, &Elf64_Phdr::p_type);
  if (table != segments.end()) return {.header = bias + table->p_vaddr};
  FrameIndex index = indexFrames(code.path);
  code.index = std::move(index.entries);
  return {.frames = bias + index.address, .index = code.index};
}

std::vector<ProcessImage::Instruction> ProcessImage::callPath(const unwind::Registers& registers,
                                                              std::span<const std::byte> stack) {
  const unwind::AddressSpace space{this,
                                   [](void* context, std::uint64_t address, unwind::Tables& tables) {
                                     auto& image = *static_cast<ProcessImage*>(context);
                                     Code* code = image.codeAt(address);
                                     if (code == nullptr) return false;
                                     if (!code->tables) code->tables = image.findTables(*code);
                                     tables = *code->tables;
                                     return true;
                                   },
                                   [](void* context, std::uint64_t address, void* bytes, std::size_t size) {
                                     const auto& image = *static_cast<const ProcessImage*>(context);
                                     return image.mayRead(address) &&
                                            image.read(address, {static_cast<std::byte*>(bytes), size}).size() == size;
                                   }};
  stackPointer_ = registers[unwind::stackPointer];
  // An unknown address, or a path that broke off, may mean that the process has loaded another library.
  refresh((codeAt(registers.pc) == nullptr ? 5 : wasComplete_ ? 1000 : 100) * millisecond);
  cache_.resize(cachedRules);
  std::array<std::uint64_t, mostFrames> addresses{};
  const unwind::Path path = unwind::walk(registers, {stackPointer_, stack}, space, cache_, addresses);
  wasComplete_ = path.isComplete;
  std::vector<Instruction> instructions(path.depth);
  for (std::size_t index = 0; index < path.depth; ++index) {
    const Code* code = codeAt(addresses[index]);
    if (code != nullptr && !code->path.empty())
      instructions[index] = {code->path, static_cast<std::uint32_t>(addresses[index] - code->start + code->offset)};
  }
  return instructions;
}

}  // namespace ridgeline::launch
