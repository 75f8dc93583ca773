#pragma once

#include <cstdint>

#include "backend/counters/open_checks.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::counters {

/// Returns the bits of the plan's counters whose events the launcher may also sample. To sample a hardware event takes
/// one more of the PMU's counters. Counts must not be multiplexed for that, so it gets only one that would stay free.
std::uint64_t chooseSampledCounters(const protocol::Plan& plan, const OpenChecks& checks);

}  // namespace ridgeline::counters
