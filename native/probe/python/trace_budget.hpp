#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "protocol/journal.hpp"

namespace ridgeline::probe::python {

/// For each event that it reports to a trace function, the interpreter runs some hundred instructions of its own,
/// which the engine counts as the program's. That is harmless beside NumPy's work, and triples that of pure Python.
/// The budget says when tracing has to end.
class TraceBudget {
 public:
  static constexpr std::int64_t eventsPerCharge = 4096;

  /// For a thread's latest events, during which it ran `instructions`. Returns why tracing must end, if it must.
  std::optional<protocol::ScriptLoss> charge(std::uint64_t instructions, bool isInMarkedRegion) {
    const std::int64_t excess = eventsPerCharge - static_cast<std::int64_t>(instructions / instructionsPerFreeEvent);
    inProgram_ += excess;
    // One region's work does not pay for the events of a later one.
    if (isInMarkedRegion) inRegions_ = std::max<std::int64_t>(0, inRegions_ + excess);
    if (inRegions_ > allowedInRegions) return protocol::ScriptLoss::busyRegion;
    return inProgram_ > allowedInProgram ? std::optional(protocol::ScriptLoss::busyInterpreter) : std::nullopt;
  }

 private:
  static constexpr std::uint64_t instructionsPerFreeEvent = 10'000;
  /// This leaves room to import the large scientific packages.
  static constexpr std::int64_t allowedInProgram = 4'000'000;
  static constexpr std::int64_t allowedInRegions = 30'000;

  std::int64_t inProgram_ = 0;
  std::int64_t inRegions_ = 0;
};

}  // namespace ridgeline::probe::python
