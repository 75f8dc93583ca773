#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "backend/symbols/code_table.hpp"

namespace ridgeline::symbols {

/// Sorts instructions into functions, loops and places, and adds up their costs.
class Places {
 public:
  explicit Places(Symboliser& symboliser) : symboliser_(symboliser) {}

  /// The index of an instruction's place. The offset may be that of any of its bytes.
  std::uint32_t indexOf(const std::string& path, std::uint64_t fileOffset);

  /// The index of a line that an interpreter ran.
  std::uint32_t indexOf(const SourceFrame& frame);

  /// This only notes the cost. Lines and loops are looked up at the end, for the functions that are kept.
  void add(const std::string& path, std::uint64_t fileOffset, const Cost& cost);
  void endProcess() {}

  /// For a timed pass, with the listings of the hottest code. The indices are those of `indexOf`.
  [[nodiscard]] CodeTable all() &&;

  /// For a counting pass, without the functions whose share of every kind of work is negligible.
  [[nodiscard]] CodeTable busiest() &&;

 private:
  struct Function {
    const std::string* path = nullptr;
    Module* module = nullptr;
    /// It is null for all of the module's code that lies in no known function.
    const Symbol* symbol = nullptr;
    Cost cost{};
    /// By address and kind. Most kinds of most instructions are 0, and a whole `Cost` for each would be too large.
    std::unordered_map<std::uint64_t, std::uint64_t> amounts{};

    // The rest is set when the function goes into the table.
    std::optional<std::uint32_t> index{};
    std::optional<loops::FunctionLoops> loops{};
    /// By instruction.
    std::vector<std::uint64_t> samples{};
    std::vector<std::uint64_t> executions{};
    /// From the function's numbers of its loops to the table's.
    std::map<std::uint32_t, std::uint32_t> loopIndices{};
    /// By loop and innermost frame, from which the outer frames follow.
    std::map<std::tuple<std::optional<std::uint32_t>, const void*, const std::string*, std::int64_t>, std::uint32_t>
        places{};
  };

  /// Also returns the address, which is 0 if the file has no such byte.
  std::pair<Function&, std::uint64_t> locate(const std::string& path, std::uint64_t fileOffset);
  std::vector<Function*> functions();
  void enter(Function& function);
  std::uint32_t placeAt(Function& function, std::uint64_t address);
  std::uint32_t indexOfLoop(Function& function, std::uint32_t loop);
  void chargePlaces(Function& function);
  void addShapes(Function& function);
  void addListings();
  void addExecutions(std::vector<Function*> functions, std::uint64_t allInstructions);

  Symboliser& symboliser_;
  CodeTable table_;
  /// By path, and then in the order of their addresses.
  std::map<std::string, std::map<std::pair<std::uint64_t, const Symbol*>, Function>> functions_;
  /// By file and name.
  std::map<std::pair<std::string, std::string>, std::uint32_t> scriptFunctions_;
  std::map<std::tuple<std::uint32_t, std::optional<std::uint32_t>, std::vector<SourceFrame>>, std::uint32_t> places_;
};

}  // namespace ridgeline::symbols
