#include "backend/loops/loop_shape.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "backend/loops/loop_body.hpp"

namespace ridgeline::loops {
namespace {

class SourceLoop {
 public:
  SourceLoop(FunctionLoops& function, std::span<const std::uint32_t> loops, std::span<const std::uint64_t> executions,
             const EdgeCounts& edges)
      : function_(function), graph_(function.graph()), forest_(function.forest()), executions_(executions) {
    for (const std::uint32_t index : loops) {
      Version& version = versions_.emplace_back(Version{.index = index, .loop = &forest_.loops[index]});
      const EdgeCounts::Times entries = edges.entriesOf(*version.loop);
      version.entries = entries.value;
      version.shape.areEntriesEstimated = !entries.isExact;
      if (version.loop->isInnermost) describe(version);
    }
  }

  std::vector<LoopShape> shapes() && {
    countFirstEntries();
    Version& widest = *std::ranges::max_element(versions_, {}, [](const Version& each) { return each.shape.elements; });
    if (widest.shape.elements > 1) {
      findRemainders(*widest.shape.elements);
      addTails(widest);
    }
    std::vector<LoopShape> all(versions_.size());
    std::ranges::transform(versions_, all.begin(), &Version::shape);
    return all;
  }

 private:
  struct Version {
    std::uint32_t index = 0;
    const Loop* loop = nullptr;
    /// These include the entries that come straight from another version.
    std::uint64_t entries = 0;
    Work work{};
    LoopShape shape{};
    /// The versions from which control can come here within one iteration of the outer loop.
    std::vector<const Version*> earlier{};
  };

  [[nodiscard]] std::uint64_t timesOf(std::uint32_t block) const { return executions_[graph_.blocks[block].first]; }

  /// Unoptimised code tests its condition in the header, and so once more than it runs the body.
  bool testsFirst(const Version& version) {
    const Block& header = graph_.blocks[version.loop->header];
    const auto isInside = [&version](std::uint32_t block) { return version.loop->holds(block); };
    if (version.loop->blocks.size() == 1 || std::ranges::all_of(header.successors, isInside)) return false;
    const Frames& control = function_.controlOf(version.index);
    for (std::uint32_t index = header.first; index < header.end; ++index) {
      const Frames& frames = function_.framesOf(index);
      const bool isOnLine = !control.empty() && std::ranges::any_of(frames, [&control](const symbols::Frame& frame) {
        return isSameLine(frame, control[0]);
      });
      const Operation operation = operationOf(graph_.code, graph_.instructions[index]);
      if (!isOnLine || operation.step || operation.arithmetic != Operation::Arithmetic::none) return false;
    }
    return true;
  }

  void describe(Version& version) {
    std::uint64_t iterations = timesOf(version.loop->header);
    if (testsFirst(version)) iterations -= std::min(iterations, version.entries);
    std::vector<std::uint32_t> regular;
    std::uint16_t otherWrites = 0;
    for (const std::uint32_t block : version.loop->blocks) {
      for (std::uint32_t index = graph_.blocks[block].first; index < graph_.blocks[block].end; ++index) {
        // An entry may begin or end in the middle of an iteration.
        if (timesOf(block) + std::min(version.entries, iterations / 2) >= iterations) {
          regular.push_back(index);
        } else if (timesOf(block) > 0) {
          otherWrites |= operationOf(graph_.code, graph_.instructions[index]).writtenRegisters;
        }
      }
    }
    const LoopBody body = describeBody(function_, version.index, regular, otherWrites);
    version.work = body.work;
    version.shape.role = body.vectorBits > 0 ? Role::vector : Role::scalar;
    version.shape.vectorBits = body.vectorBits;
    version.shape.elements = body.elements;
    version.shape.iterations = static_cast<double>(iterations) * static_cast<double>(body.elements.value_or(0));
  }

  void noteSuccessorsOf(const Version& version) {
    const Loop* outer = version.loop->parent ? &forest_.loops[*version.loop->parent] : nullptr;
    std::set<std::uint32_t> reached(version.loop->blocks.begin(), version.loop->blocks.end());
    for (std::vector<std::uint32_t> pending = version.loop->blocks; !pending.empty();) {
      const Block& block = graph_.blocks[pending.back()];
      pending.pop_back();
      for (const std::uint32_t next : block.successors) {
        const bool isSameIteration = outer == nullptr || (outer->holds(next) && next != outer->header &&
                                                          std::ranges::count(outer->otherHeaders, next) == 0);
        if (isSameIteration && reached.insert(next).second) pending.push_back(next);
      }
    }
    for (Version& other : versions_) {
      if (&other != &version && reached.contains(other.loop->header)) other.earlier.push_back(&version);
    }
  }

  /// A remainder goes on with an entry that an earlier version began. An earlier loop of the same width is no such
  /// version, but a copy that was made when an outer loop was unrolled.
  void countFirstEntries() {
    for (std::size_t index = 0; versions_.size() > 1 && index < versions_.size(); ++index)
      noteSuccessorsOf(versions_[index]);
    std::vector<Version*> inOrder(versions_.size());
    std::iota(inOrder.begin(), inOrder.end(), versions_.data());
    std::ranges::sort(inOrder, {}, [](const Version* each) { return each->earlier.size(); });
    for (Version* version : inOrder) {
      std::uint64_t begun = 0;
      std::uint64_t ended = 0;
      for (const Version* earlier : version->earlier) {
        begun += earlier->shape.entries;
        if (version->shape.elements && earlier->shape.elements == version->shape.elements) ended += earlier->entries;
      }
      version->shape.entries = version->entries - std::min(version->entries, begun - std::min(begun, ended));
    }
  }

  /// A narrow loop that runs longer than one iteration of the widest is there for another reason, such as arrays that
  /// overlap.
  void findRemainders(std::uint64_t widest) {
    for (Version& version : versions_) {
      const bool isShort = version.shape.iterations <= static_cast<double>(version.entries * widest);
      if (version.shape.elements && *version.shape.elements < widest && isShort) version.shape.role = Role::remainder;
    }
  }

  /// GCC unrolls a remainder completely. What is left of it is the work on the loop's lines that lies outside the loop.
  void addTails(Version& widest) {
    const Lines lines = function_.statementsOf(widest.index);
    Work tails;
    std::uint64_t busiest = 0;
    for (std::uint32_t block = 0; block < graph_.blocks.size(); ++block) {
      if (forest_.loopOfBlock[block] != widest.loop->parent || timesOf(block) == 0) continue;
      for (std::uint32_t index = graph_.blocks[block].first; index < graph_.blocks[block].end; ++index) {
        const Frames& frames = function_.framesOf(index);
        if (frames.empty() || !lines.contains({frames[0].copy, frames[0].line})) continue;
        const Operation operation = operationOf(graph_.code, graph_.instructions[index]);
        tails.add(operation, static_cast<double>(timesOf(block)));
        if (operation.access) busiest = std::max(busiest, timesOf(block));
      }
    }
    const double iterations = shareOf(tails, widest.work) * static_cast<double>(*widest.shape.elements);
    if (iterations == 0) return;
    // An entry with too few iterations for any of the machine loops runs nothing but the tail.
    std::uint64_t entries = 0;
    for (const Version& version : versions_) entries += version.shape.entries;
    if (busiest > entries) {
      widest.shape.entries += busiest - entries;
      widest.shape.areEntriesEstimated = true;
    }
    widest.shape.tailIterations =
        std::min(iterations, static_cast<double>(std::max(entries, busiest) * *widest.shape.elements));
  }

  /// Stores are the best measure. Hoisted loads, and the sum over a vector's lanes, have the loop's lines too.
  static double shareOf(const Work& part, const Work& whole) {
    if (whole.storedBytes > 0) return part.storedBytes / whole.storedBytes;
    if (whole.loadedBytes == 0) return 0;
    const double loaded = part.loadedBytes / whole.loadedBytes;
    return whole.flops > 0 ? std::min(loaded, part.flops / whole.flops) : loaded;
  }

  FunctionLoops& function_;
  const FlowGraph& graph_;
  const LoopForest& forest_;
  std::span<const std::uint64_t> executions_;
  std::vector<Version> versions_;
};

}  // namespace

std::vector<LoopShape> shapesOf(FunctionLoops& function, std::span<const std::uint32_t> versions,
                                std::span<const std::uint64_t> executions, const EdgeCounts& edges) {
  return SourceLoop(function, versions, executions, edges).shapes();
}

}  // namespace ridgeline::loops
