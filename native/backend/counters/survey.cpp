#include "backend/counters/survey.hpp"

#include <sched.h>

#include <memory>

#include "backend/counters/open_errors.hpp"
#include "backend/counters/planner.hpp"
#include "backend/events/encode.hpp"
#include "perf/socket_opener.hpp"

namespace ridgeline::counters {
namespace {

std::vector<ResolvedEvent> lookUp(std::span<const std::string> names) {
  if (names.empty()) return {};
  std::vector<ResolvedEvent> found;
  for (auto& [name, answer] : events::meaningsOf(names, events::thisNode())) {
    auto* event = std::get_if<events::Event>(&answer);
    found.push_back(event != nullptr ? ResolvedEvent{std::move(*event)}
                                     : ResolvedEvent{{.name = name, .obstacle = std::get<Obstacle>(answer)}, false});
  }
  return found;
}

}  // namespace

std::vector<events::Event> encodeAll(std::span<const std::string> names) {
  std::vector<events::Event> events;
  for (ResolvedEvent& found : lookUp(names)) events.push_back(std::move(found.event));
  return events;
}

std::vector<ResolvedEvent> resolveEvents(std::span<const std::string> names) {
  const OpenChecks checks = openChecksOfThisKernel();
  std::vector<ResolvedEvent> resolved = lookUp(names);
  for (auto& [event, isKnown] : resolved) {
    const auto plan = std::make_unique<protocol::Plan>();
    event.obstacle = Planner(*plan, checks).addSet({&event, 1}).front().obstacle;
  }
  return resolved;
}

Access surveyAccess() {
  const int error = tryWholeCpu(sched_getcpu());
  return {.paranoia = readParanoia(),
          .userReads = offersUserReads(),
          .wholeCpus = error != 0 ? std::optional(explainOpenError(error, Reach::cpu)) : std::nullopt,
          .helper = perf::findHelper()};
}

}  // namespace ridgeline::counters
