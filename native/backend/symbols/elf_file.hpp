#pragma once

#include <libelf.h>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"

namespace ridgeline::symbols {

struct Symbol {
  std::uint64_t address = 0;
  std::uint64_t size = 0;
  /// Mangled, and empty if only the function's bounds are known. It lives as long as its module.
  const char* name = nullptr;
};

/// Its data lives as long as its file.
struct Section {
  std::uint64_t address = 0;
  /// The index of the section that it refers to, as a symbol table does to its strings.
  std::size_t link = 0;
  Elf_Data* data = nullptr;

  [[nodiscard]] std::string_view bytes() const { return {static_cast<const char*>(data->d_buf), data->d_size}; }
};

/// An executable, a library or a separate debug file. One that cannot be read, or is no ELF, is simply empty.
class ElfFile {
 public:
  explicit ElfFile(std::filesystem::path path);

  [[nodiscard]] Elf* get() const { return elf_.get(); }

  /// When it was last written, in seconds since 1970.
  [[nodiscard]] double modified() const { return modified_; }

  /// The address, before relocation, at which the byte at this offset is loaded.
  [[nodiscard]] std::optional<std::uint64_t> addressOf(std::uint64_t offset) const;

  /// Whether these bytes are loaded at the address, which is as before relocation.
  [[nodiscard]] bool holds(std::uint64_t address, std::string_view bytes) const;

  /// The bytes that are loaded at the address, or as many of them as there are.
  [[nodiscard]] std::string read(std::uint64_t address, std::uint64_t size) const;

  /// There is none if it has no contents in this file.
  [[nodiscard]] std::optional<Section> section(std::string_view name) const;

  void appendFunctions(std::vector<Symbol>& functions) const;

  /// The file on this node that holds the debug information that was stripped from this one.
  [[nodiscard]] std::unique_ptr<ElfFile> findDebugFile() const;

  /// The compressed file of symbols that Fedora and RHEL keep inside their stripped files, if there is one.
  [[nodiscard]] std::unique_ptr<ElfFile> unpackSymbols() const;

 private:
  struct Segment {
    std::uint64_t offset;
    std::uint64_t size;
    std::uint64_t address;
  };

  /// In hexadecimal. Empty if there is none.
  [[nodiscard]] std::string buildId() const;

  std::filesystem::path path_;
  Descriptor file_;
  std::unique_ptr<Elf, int (*)(Elf*)> elf_{nullptr, elf_end};
  double modified_ = 0;
  std::vector<Segment> segments_;
};

}  // namespace ridgeline::symbols
