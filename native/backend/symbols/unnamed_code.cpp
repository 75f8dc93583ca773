#include "backend/symbols/unnamed_code.hpp"

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <gelf.h>

#include <set>
#include <string_view>

#include "base/bytes.hpp"

namespace ridgeline::symbols {
namespace {

/// Compilers write a function's address as 32 bits, relative to that field. The encoding is the last of the data.
bool hasRelativeAddresses(const Dwarf_CIE& common) {
  return std::string_view(common.augmentation).find('R') != std::string_view::npos &&
         common.augmentation_data_size > 0 &&
         common.augmentation_data[common.augmentation_data_size - 1] == (DW_EH_PE_pcrel | DW_EH_PE_sdata4);
}

}  // namespace

std::vector<Symbol> functionsInUnwindTable(const ElfFile& file) {
  const std::optional<Section> section = file.section(".eh_frame");
  if (!section) return {};
  const auto* identity = reinterpret_cast<const unsigned char*>(elf_getident(file.get(), nullptr));
  std::set<Dwarf_Off> readable;
  std::vector<Symbol> functions;
  Dwarf_CFI_Entry entry;
  for (Dwarf_Off offset = 0, next = 0; dwarf_next_cfi(identity, section->data, true, offset, &next, &entry) == 0;
       offset = next) {
    if (dwarf_cfi_cie_p(&entry)) {
      if (hasRelativeAddresses(entry.cie)) readable.insert(offset);
      continue;
    }
    std::string_view fields(reinterpret_cast<const char*>(entry.fde.start),
                            reinterpret_cast<const char*>(entry.fde.end));
    const std::int64_t position = fields.data() - section->bytes().data();
    std::int32_t distance = 0;
    std::uint32_t size = 0;
    if (readable.contains(entry.fde.CIE_pointer) && take(fields, distance) && take(fields, size)) {
      functions.push_back({section->address + static_cast<std::uint64_t>(position + distance), size, ""});
    }
  }
  return functions;
}

std::map<std::uint64_t, const char*> importsOf(const ElfFile& file) {
  std::map<std::uint64_t, const char*> imports;
  const std::optional<Section> symbols = file.section(".dynsym");
  for (const char* name : {".rela.plt", ".rela.dyn"}) {
    const std::optional<Section> relocations = file.section(name);
    if (!symbols || !relocations) continue;
    GElf_Rela relocation;
    for (int index = 0; gelf_getrela(relocations->data, index, &relocation) != nullptr; ++index) {
      GElf_Sym symbol;
      const auto number = static_cast<int>(GELF_R_SYM(relocation.r_info));
      if (number == 0 || gelf_getsym(symbols->data, number, &symbol) == nullptr) continue;
      if (const char* text = elf_strptr(file.get(), symbols->link, symbol.st_name)) imports[relocation.r_offset] = text;
    }
  }
  return imports;
}

}  // namespace ridgeline::symbols
