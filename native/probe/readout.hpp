// What a running program can learn of its own results.
#pragma once

#include "probe/process.hpp"

namespace ridgeline::probe {

/// A counter's total, extrapolated if the kernel multiplexed it. NaN if it is not known.
double counterValue(const protocol::Plan& plan, protocol::TallyRecord& tally, std::size_t counter);

/// Writes a line of tab-separated text for each thread's own totals in each region. Returns 0 or a negative errno.
int writeTotals(const Process& process, const char* path);

}  // namespace ridgeline::probe
