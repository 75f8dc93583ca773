#include "backend/loops/function_loops.hpp"

#include <gelf.h>

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_map>

#include "backend/symbols/module.hpp"

namespace ridgeline::loops {
namespace {

/// A symbol that claims more is damaged.
constexpr std::uint64_t longestFunction = std::uint64_t{8} << 20;
/// A function that only reports an error and ends the program is short.
constexpr std::uint64_t longestWithoutReturn = 4096;

bool isKnownNotToReturn(std::string_view name) {
  constexpr auto names = std::to_array<std::string_view>({"abort",
                                                          "exit",
                                                          "_exit",
                                                          "_Exit",
                                                          "quick_exit",
                                                          "err",
                                                          "errx",
                                                          "longjmp",
                                                          "_longjmp",
                                                          "siglongjmp",
                                                          "__longjmp_chk",
                                                          "pthread_exit",
                                                          "__assert_fail",
                                                          "__stack_chk_fail",
                                                          "__cxa_throw",
                                                          "__cxa_rethrow",
                                                          "__cxa_bad_cast",
                                                          "__cxa_bad_typeid",
                                                          "__cxa_throw_bad_array_new_length",
                                                          "_Unwind_Resume",
                                                          "_ZSt9terminatev",
                                                          "_gfortran_runtime_error",
                                                          "_gfortran_runtime_error_at"});
  constexpr auto prefixes =
      std::to_array<std::string_view>({"_gfortran_stop_", "_gfortran_error_stop_", "_gfortran_os_error"});
  name = name.substr(0, name.find('@'));
  const bool isOfStandardLibrary = name.starts_with("_ZSt") || name.starts_with("_ZNSt");
  return std::ranges::count(names, name) > 0 ||
         std::ranges::any_of(prefixes, [name](std::string_view prefix) { return name.starts_with(prefix); }) ||
         (isOfStandardLibrary &&
          (name.find("__throw_") != std::string_view::npos || name.find("assert_fail") != std::string_view::npos));
}

bool canReturn(symbols::Module& module, std::uint64_t target) {
  if (isKnownNotToReturn(calleeAt(module, target))) return false;
  const symbols::Symbol* callee = module.functionAt(target);
  if (callee == nullptr || callee->address != target || callee->size > longestWithoutReturn) return true;
  const Code code{target, module.file().read(target, callee->size)};
  for (std::uint64_t address = target; address - target < code.bytes.size();) {
    const Instruction instruction = decode(code, address);
    const bool jumps = instruction.flow == Flow::jump || instruction.flow == Flow::branch;
    if (jumps ? instruction.target - target >= code.bytes.size()
              : instruction.flow == Flow::returns || instruction.flow == Flow::computedJump) {
      return true;
    }
    address += instruction.length;
  }
  return code.bytes.empty();
}

FlowGraph graphOf(symbols::Module& module, const symbols::Symbol& symbol) {
  // The decoder takes all code for that of the host, which a 32-bit program's is not.
  const bool isDecodable = gelf_getclass(module.file().get()) == ELFCLASS64 && symbol.size <= longestFunction;
  return buildFlowGraph(
      {symbol.address, module.file().read(symbol.address, isDecodable ? symbol.size : 0)},
      {.read = [&module](std::uint64_t address, std::uint64_t size) { return module.file().read(address, size); },
       .returns = [&module](std::uint64_t target) { return canReturn(module, target); }});
}

/// A `break` lies further down than its `for`, and may be in a function that was inlined into the loop.
bool isBetterControl(const Frames& candidate, const Frames& best) {
  const auto rank = [](const Frames& frames) { return std::tuple(frames[0].borrowed, frames.size(), frames[0].line); };
  return !candidate.empty() && (best.empty() || rank(candidate) < rank(best));
}

bool areMostlySame(const Lines& a, const Lines& b) {
  const auto shared =
      static_cast<std::size_t>(std::ranges::count_if(a, [&b](const auto& line) { return b.contains(line); }));
  return 2 * shared > std::min(a.size(), b.size());
}

}  // namespace

bool isSameLine(const symbols::Frame& a, const symbols::Frame& b) {
  return a.copy == b.copy && a.file == b.file && a.line == b.line;
}

std::string_view calleeAt(symbols::Module& module, std::uint64_t target) {
  const symbols::Symbol* callee = module.functionAt(target);
  return callee != nullptr && callee->address == target ? callee->name : module.importAt(target);
}

FunctionLoops::FunctionLoops(symbols::Module& module, const symbols::Symbol& symbol)
    : module_(module), graph_(graphOf(module, symbol)), forest_(findLoops(graph_)) {
  mergeShortcuts();
  sourceOfLoop_.resize(forest_.loops.size());
}

/// Where a compiler knows how the test at the top of an outer loop will turn out, it jumps past that test. The graph
/// then has a further loop, which the same condition controls.
void FunctionLoops::mergeShortcuts() {
  std::vector<bool> isMerged(forest_.loops.size());
  for (std::uint32_t index = 0; index < forest_.loops.size(); ++index) {
    const Loop& loop = forest_.loops[index];
    if (loop.isInnermost || !loop.parent) continue;
    const Frames own = findControl(index);
    const Frames outer = findControl(*loop.parent);
    isMerged[index] = !own.empty() && !outer.empty() && isSameLine(own[0], outer[0]);
  }
  forest_ = mergeOutwards(std::move(forest_), isMerged);
}

std::optional<std::uint32_t> FunctionLoops::loopAt(std::uint64_t address) const {
  const std::optional<std::uint32_t> instruction = graph_.instructionAt(address);
  return instruction ? forest_.loopOfBlock[graph_.blockOf(*instruction)] : std::nullopt;
}

const Frames& FunctionLoops::framesOf(std::uint32_t instruction) {
  frames_.resize(graph_.instructions.size());
  std::optional<Frames>& frames = frames_[instruction];
  if (!frames) {
    const std::uint64_t address = graph_.instructions[instruction].address;
    symbols::Unit* unit = module_.unitAt(address);
    frames = unit != nullptr ? unit->framesAt(address) : Frames{};
  }
  return *frames;
}

const Frames& FunctionLoops::controlOf(std::uint32_t loop) { return sourceOf(loop).control; }

const std::vector<std::uint32_t>& FunctionLoops::versionsOf(std::uint32_t loop) { return sourceOf(loop).versions; }

Lines FunctionLoops::statementsOf(std::uint32_t loop) {
  Lines lines;
  for (const std::uint32_t block : forest_.loops[loop].blocks) {
    for (std::uint32_t index = graph_.blocks[block].first; index < graph_.blocks[block].end; ++index) {
      const Frames& frames = framesOf(index);
      if (frames.empty()) continue;
      const Operation operation = operationOf(graph_.code, graph_.instructions[index]);
      if (operation.access || operation.arithmetic != Operation::Arithmetic::none)
        lines.emplace(frames[0].copy, frames[0].line);
    }
  }
  return lines;
}

/// Clang gives the branch of a vector loop the line of any statement. So versions are also known by their statements,
/// and they all get the best of their controlling lines.
const FunctionLoops::SourceLoop& FunctionLoops::sourceOf(std::uint32_t loop) {
  if (sourceOfLoop_[loop] != nullptr) return *sourceOfLoop_[loop];
  const auto firstOfSiblings = std::ssize(sources_);
  for (std::uint32_t sibling = 0; sibling < forest_.loops.size(); ++sibling) {
    if (forest_.loops[sibling].parent != forest_.loops[loop].parent) continue;
    const Frames control = findControl(sibling);
    Lines statements = forest_.loops[sibling].isInnermost ? statementsOf(sibling) : Lines{};
    const auto known = std::find_if(sources_.begin() + firstOfSiblings, sources_.end(), [&](const SourceLoop& other) {
      const bool hasSameControl =
          !control.empty() && !other.control.empty() && isSameLine(control[0], other.control[0]);
      return hasSameControl || areMostlySame(statements, other.statements);
    });
    SourceLoop& source = known != sources_.end() ? *known : sources_.emplace_back();
    source.versions.push_back(sibling);
    source.statements.merge(statements);
    if (isBetterControl(control, source.control)) source.control = control;
    sourceOfLoop_[sibling] = &source;
  }
  return *sourceOfLoop_[loop];
}

/// The last instructions of the loop's own blocks that leave it. An endless loop has those that repeat it instead.
std::vector<std::uint32_t> FunctionLoops::exitsOf(std::uint32_t loop) const {
  const Loop& whole = forest_.loops[loop];
  std::vector<std::uint32_t> exits;
  std::vector<std::uint32_t> latches;
  for (const std::uint32_t index : whole.blocks) {
    const Block& block = graph_.blocks[index];
    const bool leaves =
        std::ranges::any_of(block.successors, [&whole](std::uint32_t next) { return !whole.holds(next); });
    if (leaves && forest_.loopOfBlock[index] == loop) exits.push_back(block.end - 1);
    if (std::ranges::count(block.successors, whole.header) > 0) latches.push_back(block.end - 1);
  }
  return exits.empty() ? latches : exits;
}

Frames FunctionLoops::findControl(std::uint32_t loop) {
  if (module_.unitAt(graph_.code.address) == nullptr) return {};
  std::unordered_map<const void*, std::size_t> instructionsInScope;
  std::size_t instructions = 0;
  for (const std::uint32_t block : forest_.loops[loop].blocks) {
    for (std::uint32_t index = graph_.blocks[block].first; index < graph_.blocks[block].end; ++index) {
      if (graph_.instructions[index].flow == Flow::padding || framesOf(index).empty()) continue;
      ++instructions;
      for (const symbols::Frame& frame : framesOf(index)) ++instructionsInScope[frame.copy];
    }
  }
  // The compiler moves a few of the caller's instructions into an inlined loop, such as reloads of its variables.
  const auto holdsLoop = [&](const symbols::Frame& frame) {
    return 2 * instructionsInScope[frame.copy] > instructions;
  };
  Frames best;
  for (const std::uint32_t exit : exitsOf(loop)) {
    const Frames& all = framesOf(exit);
    const Frames frames(std::ranges::find_if(all, holdsLoop), all.end());
    if (isBetterControl(frames, best)) best = frames;
  }
  return best;
}

}  // namespace ridgeline::loops
