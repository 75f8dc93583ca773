#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "backend/symbols/elf_file.hpp"
#include "backend/symbols/unit.hpp"

namespace ridgeline::symbols {

/// An executable or a library, with what this node knows of its functions and lines. Nothing is fetched from elsewhere.
/// Addresses are as the file has them, before relocation.
class Module {
 public:
  explicit Module(const std::string& path);

  [[nodiscard]] const ElfFile& file() const { return file_; }

  [[nodiscard]] bool hasLines() const { return !ranges_.empty(); }

  /// Null without debug information.
  [[nodiscard]] Dwarf* dwarf() const { return dwarf_.get(); }

  /// Null for code without debug information.
  Unit* unitAt(std::uint64_t address);

  LinesByFile linesWithCode();

  /// Null for code without a symbol.
  const Symbol* functionAt(std::uint64_t address);

 private:
  struct UnitEntry {
    Dwarf_Die die;
    Dwarf_Die scopes;
    /// Indexed when first needed.
    std::unique_ptr<Unit> unit{};
  };

  struct UnitRange {
    Dwarf_Addr end;
    UnitEntry* entry;
  };

  void indexUnits(const ElfFile& holder);

  ElfFile file_;
  std::unique_ptr<ElfFile> debugFile_;
  std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf_{nullptr, dwarf_end};
  std::deque<UnitEntry> units_;
  /// By first address.
  std::map<Dwarf_Addr, UnitRange> ranges_;
  /// By address. Read when first needed.
  std::optional<std::vector<Symbol>> functions_;
};

/// The name as the source spells it.
std::string demangle(const char* name);

}  // namespace ridgeline::symbols
