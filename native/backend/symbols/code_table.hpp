// The code that a pass met. server/model/profile.ts explains each field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "backend/loops/loop_shape.hpp"
#include "backend/symbols/attribution.hpp"

namespace ridgeline::symbols {

/// A line, and the function whose source it is in.
struct SourceFrame {
  Site site;
  std::string function;

  auto operator<=>(const SourceFrame&) const = default;
};

struct MachineFunction {
  std::string module;
  std::string name;
  std::uint64_t address = 0;
  bool isScript = false;
  double built = 0;
  std::uint64_t entries = 0;
  /// These hold an address at which the executions change, and the executions from there on.
  std::vector<double> executionAddresses{};
  std::vector<double> executionCounts{};
};

struct MachineLoop {
  std::uint32_t function = 0;
  std::uint64_t address = 0;
  std::optional<std::uint32_t> parent{};
  std::vector<SourceFrame> frames{};
  loops::LoopShape shape{};
};

/// The instructions of one function that have the same lines, and lie in the same machine loop.
struct Place {
  std::uint32_t function = 0;
  std::vector<SourceFrame> frames{};
  std::optional<std::uint32_t> loop{};
  Cost cost{};
  std::uint64_t calls = 0;
};

struct ListedInstruction {
  std::uint64_t address = 0;
  std::string text;
  std::uint32_t place = 0;
  std::uint64_t samples = 0;
};

struct CodeTable {
  std::vector<MachineFunction> functions{};
  std::vector<MachineLoop> loops{};
  std::vector<Place> places{};
  std::vector<std::vector<ListedInstruction>> listings{};
};

}  // namespace ridgeline::symbols
