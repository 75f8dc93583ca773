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

 private:
  std::map<std::string, std::shared_ptr<Module>> modules_;
};

}  // namespace ridgeline::symbols
