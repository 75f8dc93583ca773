#include "counting/linux/executable.hpp"

#include <elf.h>

#include <algorithm>
#include <span>
#include <string_view>

#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {
namespace {

/// The kernel puts the auxiliary vector behind the environment.
std::uintptr_t auxiliaryValue(char** environment, std::uint64_t type) {
  while (*environment != nullptr) ++environment;
  for (const auto* entry = toPointer<Elf64_auxv_t>(toWord(environment + 1)); entry->a_type != AT_NULL; ++entry) {
    if (entry->a_type == type) return entry->a_un.a_val;
  }
  return 0;
}

/// Go's linker leaves the build's id in an ELF note whose owner is "Go".
bool hasGoNote(std::uintptr_t notes, const Elf64_Phdr& segment) {
  const std::size_t alignment = std::max<std::size_t>(segment.p_align, alignof(Elf64_Nhdr));
  const auto padded = [alignment](std::size_t bytes) { return (bytes + alignment - 1) / alignment * alignment; };
  constexpr std::string_view owner("Go\0", 3);
  for (std::size_t offset = 0; offset + sizeof(Elf64_Nhdr) + owner.size() <= segment.p_memsz;) {
    const Elf64_Nhdr& note = *toPointer<Elf64_Nhdr>(notes + offset);
    if (std::string_view(toPointer<char>(notes + offset + sizeof note), owner.size()) == owner) return true;
    offset += padded(sizeof note + note.n_namesz) + padded(note.n_descsz);
  }
  return false;
}

bool hasGoRuntime(std::span<const Elf64_Phdr> segments) {
  const auto table = std::ranges::find(segments, Elf64_Word{PT_PHDR}, &Elf64_Phdr::p_type);
  if (table == segments.end()) return false;
  const std::uintptr_t base = toWord(segments.data()) - table->p_vaddr;
  return std::ranges::any_of(segments, [base](const Elf64_Phdr& segment) {
    return segment.p_type == PT_NOTE && hasGoNote(base + segment.p_vaddr, segment);
  });
}

}  // namespace

Executable describeExecutable(char** environment) {
  const std::span segments(toPointer<const Elf64_Phdr>(auxiliaryValue(environment, AT_PHDR)),
                           auxiliaryValue(environment, AT_PHNUM));
  return {.entryPoint = auxiliaryValue(environment, AT_ENTRY),
          .pageBytes = auxiliaryValue(environment, AT_PAGESZ),
          .hasGoRuntime = hasGoRuntime(segments)};
}

}  // namespace ridgeline::counting
