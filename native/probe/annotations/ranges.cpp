#include "probe/annotations/ranges.hpp"

#include <algorithm>
#include <array>

#include "probe/annotations/names.hpp"
#include "probe/annotations/tool_variables.hpp"
#include "probe/clock.hpp"
#include "probe/markers/markers.hpp"
#include "probe/process.hpp"

namespace ridgeline::probe {
namespace {

/// A range is known by the hash of its region's name, which stays harmless on another thread and after a fork.
constexpr std::uint64_t unmeasured = 0;

/// Nobody wrote these ranges for Ridgeline, so some last only nanoseconds and come by the million. This keeps track of
/// what measuring them costs one thread. The cost is timed, since events, threads and the engine all add to it.
class Overhead {
 public:
  /// Counts a range, and says whether to time the opening of this one.
  bool countRange() { return ++ranges_ % rangesPerSample == 0; }

  void addSample(std::uint64_t before, std::uint64_t after) {
    // Closing a region costs as much as opening it. The cheapest sample is one that nothing interrupted.
    const std::uint64_t cost = 2 * (after - before);
    cheapest_ = cheapest_ == 0 ? cost : std::min(cheapest_, cost);
    if (ranges_ % rangesPerWindow != 0) return;
    const std::uint64_t worthwhile = leastTimePerCost * std::exchange(cheapest_, 0);
    const bool isSlowed = after - std::exchange(windowStart_, after) < rangesPerWindow * worthwhile;
    shortestWorthwhile_ = isSlowed ? worthwhile : 0;
  }

  /// Short ranges are measured for as long as they are too rare to slow the thread down.
  [[nodiscard]] bool isTooShort(const protocol::TallyRecord& tally) const {
    return tally.calls >= leastCalls && tally.time < tally.calls * shortestWorthwhile_;
  }

 private:
  static constexpr std::uint64_t rangesPerSample = 64;
  static constexpr std::uint64_t rangesPerWindow = 16384;
  static constexpr std::uint64_t leastCalls = 1000;
  /// Measuring may take 5% of the time.
  static constexpr std::uint64_t leastTimePerCost = 20;

  std::uint64_t ranges_ = 0;
  // These are in nanoseconds.
  std::uint64_t cheapest_ = 0;
  std::uint64_t windowStart_ = 0;
  std::uint64_t shortestWorthwhile_ = 0;
};

struct PushedRange {
  std::uintptr_t scope;
  std::uint64_t range;
};

struct ThreadRanges {
  std::array<PushedRange, 64> pushed{};
  /// It goes on counting where `pushed` has no more room.
  std::size_t depth = 0;
  Overhead overhead;
};

[[gnu::tls_model("initial-exec")]] constinit thread_local ThreadRanges ranges;

}  // namespace

RIDGELINE_EXPORT std::uint64_t ridgeline_begin_range(const char* name, const void* caller) {
  if (name == nullptr || name[0] == '\0' || !takesAnnotations()) return unmeasured;
  RegionState* state = annotationStateOf(name);
  if (state == nullptr || state->region->isTooShort.load(std::memory_order_relaxed)) return unmeasured;
  // The opening of a region that is open already costs next to nothing, and says nothing about the others.
  const bool isSample = state->depth == 0 && ranges.overhead.countRange();
  const std::uint64_t before = isSample ? now() : 0;
  if (!openRegion(*currentThread, *state, {caller})) return unmeasured;
  if (isSample) ranges.overhead.addSample(before, now());
  return state->hash;
}

RIDGELINE_EXPORT void ridgeline_end_range(std::uint64_t range) {
  Thread* thread = currentThread;
  RegionState* state = thread != nullptr && range != unmeasured ? thread->regionStates.find(range) : nullptr;
  if (state == nullptr) return;
  closeRegion(*thread, *state);
  if (!ranges.overhead.isTooShort(*state->tally)) return;
  state->tally->isTooShort = 1;
  state->region->isTooShort.store(true, std::memory_order_relaxed);
}

RIDGELINE_EXPORT void ridgeline_push_range(std::uintptr_t scope, const char* name, const void* caller) {
  const std::size_t place = ranges.depth++;
  if (place < ranges.pushed.size()) {
    ranges.pushed[place] = {scope, ridgeline_begin_range(name, caller)};
  } else if (currentThread != nullptr && takesAnnotations()) {
    noteSkippedAnnotation(currentThread->process);
  }
}

RIDGELINE_EXPORT void ridgeline_pop_range(std::uintptr_t scope) {
  if (ranges.depth > ranges.pushed.size()) {
    --ranges.depth;
    return;
  }
  std::size_t above = ranges.depth;
  while (above > 0 && ranges.pushed[above - 1].scope != scope) --above;
  if (above == 0) return;
  ridgeline_end_range(ranges.pushed[above - 1].range);
  for (; above < ranges.depth; ++above) ranges.pushed[above - 1] = ranges.pushed[above];
  --ranges.depth;
}

}  // namespace ridgeline::probe
