#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"
#include "unwind/unwind.hpp"

namespace ridgeline::launch {

/// The code and the memory of another process, from one exec to the next. Reading them does not stop the process.
class ProcessImage {
 public:
  struct Instruction {
    /// The module's path. It is empty for code that has no file.
    std::string_view module;
    std::uint32_t offset = 0;
  };

  explicit ProcessImage(pid_t process);

  /// Reads the process's mappings again, if what is known of them is older than so many nanoseconds.
  void refresh(std::uint64_t age = 0);

  [[nodiscard]] bool isStatic() const;
  [[nodiscard]] bool hasProbe() const;
  /// The path of the journal that the process has mapped, or an empty one.
  [[nodiscard]] const std::string& journal() const { return journal_; }

  /// Returns as many of the bytes as can be read.
  std::span<const std::byte> read(std::uint64_t address, std::span<std::byte> buffer) const;

  /// Returns the innermost frame first. The result is valid until the next call of this or of `refresh`.
  std::vector<Instruction> callPath(const unwind::Registers& registers, std::span<const std::byte> stack);
  [[nodiscard]] bool wasComplete() const { return wasComplete_; }

 private:
  struct Code {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::uint64_t offset = 0;
    /// The module's ELF header is mapped at `moduleStart`.
    std::uint64_t moduleStart = 0;
    std::uint64_t moduleEnd = 0;
    std::string path;
    std::optional<unwind::Tables> tables{};
    std::vector<unwind::IndexEntry> index{};
  };

  Code* codeAt(std::uint64_t address);
  [[nodiscard]] bool hasModuleNamed(std::string_view prefix) const;
  [[nodiscard]] bool mayRead(std::uint64_t address) const;
  unwind::Tables findTables(Code& code) const;

  pid_t process_;
  Descriptor memory_;
  std::vector<Code> code_;
  std::string journal_;
  std::uint64_t refreshedAt_ = 0;
  std::vector<unwind::CachedRule> cache_;
  std::uint64_t stackPointer_ = 0;
  bool wasComplete_ = false;
};

}  // namespace ridgeline::launch
