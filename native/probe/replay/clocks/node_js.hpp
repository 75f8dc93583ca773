// Node.js has its runtime in its executable, so the module that reads a clock does not tell who wants the time.
#pragma once

#include <cstdint>
#include <optional>

#include "probe/replay/clocks/clock_replay.hpp"

namespace ridgeline::probe {

bool isNodeCode(const void* address);

/// A clock as a script sees it.
struct ScriptClock {
  Clock clock;
  /// What Node.js subtracts from the value, in nanoseconds. It is another in each run.
  std::uint64_t origin = 0;
};

/// For a read by the code of Node.js. Empty if it serves the event loop, the collector or the compiler, which need the
/// real time. `frame` is that of the interposed function, or null.
std::optional<ScriptClock> scriptClockOf(Clock clock, const void* frame);

}  // namespace ridgeline::probe
