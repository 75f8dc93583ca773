#include "backend/symbols/compiled_units.hpp"

#include <dwarf.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {
namespace {

/// A header can be in thousands of units, each of which names hundreds of files.
constexpr std::size_t mostUnits = 64;

std::string textOf(Dwarf_Die& die, unsigned name) {
  Dwarf_Attribute attribute;
  const char* text = dwarf_formstring(dwarf_attr(&die, name, &attribute));
  return text != nullptr ? text : "";
}

CompiledUnit describe(Dwarf_Die& die) {
  const std::filesystem::path directory = Unit::directoryOf(die);
  CompiledUnit unit{textOf(die, DW_AT_name), directory, textOf(die, DW_AT_producer)};
  Dwarf_Files* files = nullptr;
  std::size_t count = 0;
  if (dwarf_getsrcfiles(&die, &files, &count) != 0) return unit;
  for (std::size_t index = 0; index < count; ++index) {
    const char* file = dwarf_filesrc(files, index, nullptr, nullptr);
    if (file != nullptr) unit.files.push_back((directory / file).lexically_normal());
  }
  return unit;
}

}  // namespace

std::vector<CompiledUnit> readUnitsWith(const std::string& program, const std::string& ending) {
  const Module module(program);
  const auto matches = [&ending](const std::string& file) { return file.ends_with(ending); };
  std::vector<CompiledUnit> units;
  Dwarf_Die die;
  for (Dwarf_CU* next = nullptr; dwarf_get_units(module.dwarf(), next, &next, nullptr, nullptr, &die, nullptr) == 0;) {
    CompiledUnit unit = describe(die);
    if (matches((std::filesystem::path(unit.directory) / unit.name).lexically_normal())) {
      units.insert(units.begin(), std::move(unit));
    } else if (units.size() < mostUnits && std::ranges::any_of(unit.files, matches)) {
      units.push_back(std::move(unit));
    }
  }
  return units;
}

}  // namespace ridgeline::symbols
