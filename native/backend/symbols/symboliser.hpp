#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace ridgeline::symbols {

/// A place in the source. Lines are 1-based.
struct Site {
  std::string file;
  std::int64_t line = 0;

  auto operator<=>(const Site&) const = default;
};

/// A line that an instruction belongs to. Its pointers live as long as its unit.
struct Frame {
  const std::string* file = nullptr;
  std::int64_t line = 0;
  /// Tells apart the copies of the line that inlining, cloning and templates have made.
  const void* copy = nullptr;
  /// The compiler gave the instruction no line, and this is that of the code after it.
  bool borrowed = false;
  /// It is known only for an instruction's own line.
  int column = 0;
};

/// What the debug information says of the call that returns to an address.
struct Call {
  /// The call's own line, then the lines from which its function was inlined. Empty without debug information.
  std::vector<Site> sites;
  /// The function that was called, where the compiler recorded it. If another is running, a tail call led there.
  std::string callee;
};

class Module;

/// Opens each executable and library once.
class Symboliser {
 public:
  Module& module(const std::string& path);

  /// `returnAddress` is as the file has it, before relocation.
  Call callAt(const std::string& path, std::uint64_t returnAddress);

  bool hasLines(const std::string& path);

 private:
  std::map<std::string, std::shared_ptr<Module>> modules_;
};

}  // namespace ridgeline::symbols
