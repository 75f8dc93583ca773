// What a running program can learn of its own results.
#pragma once

#include "probe/process.hpp"

namespace ridgeline::probe {

/// The events of the set that counts now.
std::span<const protocol::Event> currentEvents(const Process& process);

/// An event's total, extrapolated if it lacked a counter at times. NaN if it is not known, or not the thread's.
double eventValue(const protocol::Plan& plan, protocol::TallyRecord& tally, const protocol::Event& event);

/// Writes a line of tab-separated text for each thread's own totals in each region. Returns 0 or a negative errno.
int writeTotals(const Process& process, const char* path);

}  // namespace ridgeline::probe
