#include "backend/symbols/module.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace ridgeline::symbols {

Module::Module(const std::string& path) : file_(path) {
  indexUnits(file_);
  if (ranges_.empty()) debugFile_ = file_.findDebugFile();
  if (debugFile_) indexUnits(*debugFile_);
}

/// Asks every unit for its ranges, because clang writes no index of addresses.
void Module::indexUnits(const ElfFile& holder) {
  units_.clear();
  dwarf_.reset(holder.get() != nullptr ? dwarf_begin_elf(holder.get(), DWARF_C_READ, nullptr) : nullptr);
  Dwarf_Die die;
  Dwarf_Die split;
  for (Dwarf_CU* unit = nullptr; dwarf_get_units(dwarf_.get(), unit, &unit, nullptr, nullptr, &die, &split) == 0;) {
    // A distribution's debug files name sources that are nowhere, and `memcpy` says more than a line in one of those.
    if (debugFile_ && Unit::directoryOf(die).is_relative()) continue;
    UnitEntry& entry = units_.emplace_back(UnitEntry{die, split.addr != nullptr ? split : die});
    forEachRange(die, [&](Dwarf_Addr begin, Dwarf_Addr end) { ranges_.emplace(begin, UnitRange{end, &entry}); });
  }
}

Unit* Module::unitAt(std::uint64_t address) {
  auto range = ranges_.upper_bound(address);
  if (range == ranges_.begin()) return nullptr;
  --range;
  if (address >= range->second.end) return nullptr;
  UnitEntry& entry = *range->second.entry;
  if (!entry.unit) entry.unit = std::make_unique<Unit>(entry.die, entry.scopes);
  return entry.unit.get();
}

LinesByFile Module::linesWithCode() {
  LinesByFile lines;
  for (const UnitEntry& entry : units_) Unit(entry.die, entry.scopes).addLinesWithCode(lines);
  return lines;
}

const Symbol* Module::functionAt(std::uint64_t address) {
  if (!functions_) {
    file_.appendFunctions(functions_.emplace());
    if (debugFile_) debugFile_->appendFunctions(*functions_);
    // Of several names for one address the last is found, and the shortest is the one that callers know.
    std::ranges::sort(*functions_, [](const Symbol& a, const Symbol& b) {
      if (a.address != b.address) return a.address < b.address;
      const std::string_view first = a.name;
      const std::string_view second = b.name;
      return std::pair(first.size(), first) > std::pair(second.size(), second);
    });
  }
  auto symbol = std::ranges::upper_bound(*functions_, address, {}, &Symbol::address);
  if (symbol == functions_->begin()) return nullptr;
  --symbol;
  return address - symbol->address < symbol->size ? &*symbol : nullptr;
}

std::string demangle(const char* name) {
  // Without the prefix, a C function named `f` would be taken for the type `float`.
  if (!std::string_view(name).starts_with("_Z")) return name;
  const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(name, nullptr, nullptr, nullptr), std::free);
  return text ? text.get() : name;
}

}  // namespace ridgeline::symbols
