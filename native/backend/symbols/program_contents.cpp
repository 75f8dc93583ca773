#include "backend/symbols/program_contents.hpp"

#include <gelf.h>

#include <string_view>

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {
namespace {

void addLibraries(Elf* elf, Elf_Data* table, GElf_Word strings, ProgramContents& contents) {
  GElf_Dyn entry;
  for (int index = 0; gelf_getdyn(table, index, &entry) != nullptr; ++index) {
    const char* name = entry.d_tag == DT_NEEDED ? elf_strptr(elf, strings, entry.d_un.d_val) : nullptr;
    if (name != nullptr) contents.libraries.emplace_back(name);
  }
}

void addSymbols(Elf* elf, Elf_Data* table, GElf_Word strings, ProgramContents& contents) {
  GElf_Sym symbol;
  for (int index = 0; gelf_getsym(table, index, &symbol) != nullptr; ++index) {
    const char* text = elf_strptr(elf, strings, symbol.st_name);
    const std::string_view name = text != nullptr ? text : "";
    if (GELF_ST_TYPE(symbol.st_info) == STT_FILE && !name.empty()) contents.unitNames.emplace_back(name);
    contents.hasMarkers |= name.starts_with("ridgeline_start_at") || name.starts_with("likwid_marker");
  }
}

}  // namespace

ProgramContents readProgramContents(const std::string& path) {
  Module module(path);
  ProgramContents contents{.lines = module.linesWithCode()};
  Elf* elf = module.file().get();
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf, section)) != nullptr;) {
    GElf_Shdr header;
    if (gelf_getshdr(section, &header) == nullptr) continue;
    if (header.sh_type == SHT_DYNAMIC) addLibraries(elf, elf_getdata(section, nullptr), header.sh_link, contents);
    if (header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM) {
      addSymbols(elf, elf_getdata(section, nullptr), header.sh_link, contents);
    }
  }
  return contents;
}

}  // namespace ridgeline::symbols
