#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "backend/symbols/symboliser.hpp"
#include "protocol/counting/counts.hpp"

namespace ridgeline::symbols {

struct Symbol;
class Unit;

/// In bytes, on x86-64. Two instructions that lie further apart have others between them.
inline constexpr std::uint64_t longestInstruction = 15;

/// What some code cost: samples in the timed pass, counts in the counting pass.
struct Cost {
  std::uint64_t samples = 0;
  counting::Counts counts{};

  Cost& operator+=(const Cost& other);
};

struct LineCost {
  Site site;
  /// When the oldest module with this line was written, in seconds since 1970.
  double built = 0;
  std::uint64_t executions = 0;
  /// Of the line's own instructions. Over all lines and functions, these add up to the total.
  Cost own{};
  /// With all that was inlined into it.
  Cost inclusive{};
};

/// Code that belongs to no line.
struct FunctionCost {
  std::string module;
  /// Empty for all of a module's code that has no symbol.
  std::string name;
  bool hasDebugInfo = false;
  Cost cost{};
};

/// Adds up the costs of instructions by source line, or by function where there is no line.
class Attribution {
 public:
  explicit Attribution(Symboliser& symboliser) : symboliser_(symboliser) {}

  /// Each instruction of a process once, in ascending order within a module.
  void add(const std::string& path, std::uint64_t fileOffset, const Cost& cost);

  /// After the last instruction of each process.
  void endProcess();

  [[nodiscard]] std::vector<LineCost> lines() const;
  [[nodiscard]] std::vector<FunctionCost> functions() const;

 private:
  struct Instruction {
    const Unit* unit = nullptr;
    std::uint64_t address = 0;
    std::uint64_t times = 0;
    std::vector<Frame> frames{};
  };

  void addToLines(const std::vector<Frame>& frames, double built, const Cost& cost);
  void countCrossing(const Instruction& inside, const Instruction& outside);

  Symboliser& symboliser_;
  std::unordered_map<std::string, std::map<std::int64_t, LineCost>> linesByFile_;
  std::map<std::pair<const Module*, const Symbol*>, FunctionCost> functions_;
  /// For each copy of a line, how often its busiest instruction ran in this process.
  std::map<std::pair<LineCost*, const void*>, std::uint64_t> busiest_;
  /// The inlined calls whose first instruction has been seen in this process.
  std::unordered_set<const void*> entered_;
  /// The last one that has a line and ran.
  Instruction previous_;
};

}  // namespace ridgeline::symbols
