#include "backend/loops/listing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "backend/symbols/module.hpp"

namespace ridgeline::loops {
namespace {

/// The unrolled kernel of a BLAS library fits.
constexpr std::size_t mostOfInnermostLoop = 400;
constexpr std::size_t mostOfOtherCode = 100;
constexpr std::uint32_t longestStretch = 50;
constexpr std::size_t longestName = 60;

}  // namespace

std::vector<std::uint32_t> instructionsToList(const FunctionLoops& function, std::optional<std::uint32_t> loop,
                                              std::span<const std::uint64_t> samples) {
  struct Stretch {
    std::uint32_t first;
    std::uint32_t end;
    std::uint64_t samples;
  };
  const FlowGraph& graph = function.graph();
  std::vector<Stretch> stretches;
  std::size_t all = 0;
  for (std::size_t index = 0; index < graph.blocks.size(); ++index) {
    if (function.forest().loopOfBlock[index] != loop) continue;
    const Block& block = graph.blocks[index];
    all += block.end - block.first;
    for (std::uint32_t first = block.first; first < block.end; first += longestStretch) {
      const std::uint32_t end = std::min(first + longestStretch, block.end);
      stretches.push_back({first, end, std::reduce(samples.begin() + first, samples.begin() + end)});
    }
  }
  const std::size_t most = loop && function.forest().loops[*loop].isInnermost ? mostOfInnermostLoop : mostOfOtherCode;
  std::ranges::stable_sort(stretches, std::greater{}, &Stretch::samples);
  std::vector<std::uint32_t> chosen;
  for (const Stretch& stretch : stretches) {
    if (all > most && (stretch.samples == 0 || chosen.size() + stretch.end - stretch.first > most)) break;
    for (std::uint32_t index = stretch.first; index < stretch.end; ++index) chosen.push_back(index);
  }
  std::ranges::sort(chosen);
  return chosen;
}

std::string assemblyOf(const FunctionLoops& function, std::uint32_t instruction) {
  const Instruction& decoded = function.graph().instructions[instruction];
  std::string text = textOf(function.graph().code, decoded);
  const bool leaves = decoded.target != 0 && !function.graph().instructionAt(decoded.target);
  const std::string callee(leaves && !text.empty() ? calleeAt(function.module(), decoded.target) : "");
  if (callee.empty()) return text;
  const std::string name = symbols::demangle(callee.c_str());
  return text + " <" + (name.size() > longestName ? name.substr(0, longestName) + "..." : name) + ">";
}

}  // namespace ridgeline::loops
