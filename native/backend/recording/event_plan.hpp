// What is counted in a pass, and where.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "backend/recording/event_set.hpp"
#include "backend/topology/topology.hpp"

namespace ridgeline::recording {

/// Without CPUs or a process, the launcher counts the program. Times are in seconds, and 0 is none.
struct ExternalCountingRequest {
  topology::Cpus cpus{};
  std::optional<int> process{};
  double interval = 0;
  double duration = 0;
};

/// A target that this user may not count is a `Problem`.
protocol::ExternalCounting planExternalCounting(const ExternalCountingRequest& request);

/// Puts the sets of events into the plan, which has its pass, pins and `external` by now.
EventSet planEvents(const std::vector<std::vector<std::string>>& sets, const topology::Topology& topology,
                    protocol::Plan& plan);

}  // namespace ridgeline::recording
