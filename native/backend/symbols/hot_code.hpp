#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "backend/symbols/attribution.hpp"

namespace ridgeline::symbols {

/// Instructions that follow each other and ran equally often: mostly the body of an inner loop.
struct HotStretch {
  /// Its machine code, in hexadecimal.
  std::string code{};
  std::uint64_t executions = 0;
  Cost cost{};
  /// Its lines, and those into which they were inlined.
  std::vector<Site> sites{};
};

/// Finds the stretches in which a counting pass spent the most instructions.
class HotCode {
 public:
  explicit HotCode(Symboliser& symboliser) : symboliser_(symboliser) {}

  /// Each instruction of a process once, in ascending order within a module.
  void add(const std::string& path, std::uint64_t fileOffset, const Cost& cost);

  /// After the last instruction of each process.
  void endProcess() { close(std::nullopt); }

  /// The heaviest first.
  [[nodiscard]] std::vector<HotStretch> stretches() const;

 private:
  struct Candidate {
    std::string path;
    /// Of its instructions, and then that of its end.
    std::vector<std::uint64_t> offsets;
    std::uint64_t executions = 0;
    Cost cost{};
  };

  /// `end` is where the next instruction that ran begins, if that is directly behind.
  void close(std::optional<std::uint64_t> end);
  [[nodiscard]] std::vector<Site> sitesOf(const Candidate& candidate) const;

  Symboliser& symboliser_;
  std::optional<Candidate> open_;
  /// By module and offsets, so that the processes of one program add up.
  std::map<std::pair<std::string, std::vector<std::uint64_t>>, Candidate> candidates_;
};

}  // namespace ridgeline::symbols
