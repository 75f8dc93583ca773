#pragma once

#include <ucontext.h>

#include <array>
#include <cstdint>
#include <span>

#include "probe/sampling/module_table.hpp"
#include "unwind/unwind.hpp"

namespace ridgeline::probe {

/// Finds the call path of the code that a signal interrupted, for one thread. It lies in memory that starts as zeros
/// and is never constructed, so that only the pages in use are touched.
class PathFinder {
 public:
  struct Path {
    /// Innermost first, and valid until the next call. It is empty if the process's code is not known yet.
    std::span<const protocol::SampledFrame> frames;
    /// How many frames had to be unwound for it.
    std::size_t depth = 0;
  };

  /// `stackEnd` is an address above all frames of the program on the thread's own stack, or 0 if none is known.
  Path find(const ucontext_t& context, std::uintptr_t stackEnd, ModuleTable& modules, protocol::SampleWriter& writer);

 private:
  static constexpr std::size_t deepest = 16384;

  /// Fills `frames_`, and says whether a newer table of modules could give a better path.
  std::optional<ModuleTable::Need> unwind(const ucontext_t& context, std::uintptr_t stackEnd,
                                          const ModuleTable& modules, std::uint32_t noFile);

  std::size_t depth_;
  /// The version of the modules that `rules_` is for.
  std::uint64_t version_;
  std::array<unwind::CachedRule, 1024> rules_;
  std::array<std::uint64_t, deepest> addresses_;
  std::array<protocol::SampledFrame, deepest> frames_;
};

}  // namespace ridgeline::probe
