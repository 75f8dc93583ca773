#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "backend/symbols/attribution.hpp"

namespace ridgeline::symbols {

/// A line, and the function whose source it is in.
struct SourceFrame {
  Site site;
  std::string function;

  auto operator<=>(const SourceFrame&) const = default;
};

/// A function of the machine code. server/model/profile.ts explains the fields of this and of `Place`.
struct MachineFunction {
  std::string module;
  std::string name;
  std::uint64_t address = 0;
  bool isScript = false;
  std::uint64_t entries = 0;
};

/// The instructions of one function that have the same lines.
struct Place {
  std::uint32_t function = 0;
  std::vector<SourceFrame> frames{};
  Cost cost{};
};

struct CodeTable {
  std::vector<MachineFunction> functions{};
  std::vector<Place> places{};
};

/// Sorts instructions into places, and adds up their costs.
class Places {
 public:
  explicit Places(Symboliser& symboliser) : symboliser_(symboliser) {}

  /// The index of an instruction's place. The offset may be that of any of its bytes.
  std::uint32_t indexOf(const std::string& path, std::uint64_t fileOffset);

  /// The index of a line that an interpreter ran.
  std::uint32_t indexOf(const SourceFrame& frame);

  void add(const std::string& path, std::uint64_t fileOffset, const Cost& cost);
  void endProcess() {}

  /// The indices are those of `indexOf`.
  [[nodiscard]] CodeTable all() && { return std::move(table_); }

  /// Without the functions whose share of every kind of work is negligible.
  [[nodiscard]] CodeTable busiest() &&;

 private:
  std::uint32_t indexOf(MachineFunction function, std::vector<SourceFrame> frames);

  Symboliser& symboliser_;
  CodeTable table_;
  std::map<std::tuple<std::string, std::uint64_t, std::string>, std::uint32_t> functions_;
  std::map<std::pair<std::uint32_t, std::vector<SourceFrame>>, std::uint32_t> places_;
};

}  // namespace ridgeline::symbols
