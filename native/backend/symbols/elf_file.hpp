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
  /// Mangled. It lives as long as its file.
  const char* name = nullptr;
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

  void appendFunctions(std::vector<Symbol>& functions) const;

  /// The file on this node that holds the debug information that was stripped from this one.
  [[nodiscard]] std::unique_ptr<ElfFile> findDebugFile() const;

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
