// The probe asks the launcher for counters. This is the client's side of protocol/descriptor_passing.hpp.
#pragma once

#include "protocol/plan.hpp"
#include "protocol/totals.hpp"

namespace ridgeline::probe {

/// Returns once the launcher has left the PMU to this process's threads.
void claimHardwareCounters(const char* runDirectory);

/// Fetches the plan's socket counters on the first call. The child of a fork keeps its parent's.
void borrowSocketCounters(const protocol::Plan& plan, const char* runDirectory);

/// From any thread, after `borrowSocketCounters`. A failure goes into `health`.
protocol::Total readSocketCounter(std::size_t index, protocol::Health& health);

}  // namespace ridgeline::probe
