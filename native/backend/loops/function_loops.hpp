#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "backend/loops/flow_graph.hpp"
#include "backend/loops/loop_forest.hpp"
#include "backend/symbols/symboliser.hpp"

namespace ridgeline::symbols {
struct Symbol;
}

namespace ridgeline::loops {

using Frames = std::vector<symbols::Frame>;

/// Lines, each with the inlined call that it is in.
using Lines = std::set<std::pair<const void*, std::int64_t>>;

/// The loops of one function of a module, and their lines.
class FunctionLoops {
 public:
  FunctionLoops(symbols::Module& module, const symbols::Symbol& symbol);

  [[nodiscard]] symbols::Module& module() const { return module_; }
  [[nodiscard]] const FlowGraph& graph() const { return graph_; }
  [[nodiscard]] const LoopForest& forest() const { return forest_; }

  /// The innermost loop that holds the instruction with a byte at this address.
  [[nodiscard]] std::optional<std::uint32_t> loopAt(std::uint64_t address) const;

  /// The instruction's own line, then the lines into which that was inlined.
  const Frames& framesOf(std::uint32_t instruction);

  /// The line that controls the loop, in the deepest inlined call that holds the loop, then the lines of that call.
  const Frames& controlOf(std::uint32_t loop);

  /// The machine loops that were made of the same source loop and lie in the same outer loop, with this one.
  const std::vector<std::uint32_t>& versionsOf(std::uint32_t loop);

  /// The lines on which the loop does arithmetic or accesses arrays.
  Lines statementsOf(std::uint32_t loop);

 private:
  struct SourceLoop {
    std::vector<std::uint32_t> versions;
    Frames control;
    /// Of its innermost machine loops.
    Lines statements;
  };

  void mergeShortcuts();
  const SourceLoop& sourceOf(std::uint32_t loop);
  [[nodiscard]] std::vector<std::uint32_t> exitsOf(std::uint32_t loop) const;
  Frames findControl(std::uint32_t loop);

  symbols::Module& module_;
  FlowGraph graph_;
  LoopForest forest_;
  /// These are filled when first needed.
  std::vector<std::optional<Frames>> frames_;
  std::deque<SourceLoop> sources_;
  std::vector<const SourceLoop*> sourceOfLoop_;
};

/// Whether two frames are one line, in one inlined call.
bool isSameLine(const symbols::Frame& a, const symbols::Frame& b);

/// The name, still mangled, of the function to which an `Instruction::target` leads. It is empty if there is none.
std::string_view calleeAt(symbols::Module& module, std::uint64_t target);

}  // namespace ridgeline::loops
