// What a file tells of the functions that its symbol tables lack.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "backend/symbols/elf_file.hpp"

namespace ridgeline::symbols {

/// The functions that the tables for unwinding describe, which stripping leaves in. Their names are empty.
std::vector<Symbol> functionsInUnwindTable(const ElfFile& file);

/// The names of other modules' functions, by the slot of the global offset table that receives each one's address.
std::map<std::uint64_t, const char*> importsOf(const ElfFile& file);

}  // namespace ridgeline::symbols
