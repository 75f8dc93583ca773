#include "backend/recording/event_set.hpp"

#include <algorithm>

#include "backend/counters/open_errors.hpp"
#include "base/clock.hpp"
#include "perf/scaling.hpp"
#include "protocol/counting/counts.hpp"

namespace ridgeline::recording {
namespace {

using protocol::Method;
using protocol::ReadFailure;

Reading unavailable(Obstacle obstacle) { return {.obstacle = std::make_shared<const Obstacle>(std::move(obstacle))}; }

Obstacle explain(const protocol::Health& health, counters::Reach reach = counters::Reach::userMode) {
  switch (health.failure) {
    case ReadFailure::openFailed: return counters::explainOpenError(health.detail, reach);
    case ReadFailure::descriptorClosed:
      return {"The program closed the counters' file descriptors.",
              "Close descriptors before any region opens and any thread starts, or leave those from 1024 up alone."};
    case ReadFailure::accountingUnreadable:
      return {"The kernel's statistics of this thread could not be read.", "Check that /proc is mounted."};
    case ReadFailure::heldByProbe:
      return {"These events were counted inside each thread, and a signal or a static program hid the end of one.",
              "Put markers round the code of interest, or add -t 1s, which counts from outside."};
    case ReadFailure::heldByLauncher:
      return {"The timeline had the hardware counters, and there are too few to count each thread as well.",
              "Run without the timeline."};
    case ReadFailure::coverage: {
      const auto [reason, remedy] = counting::explain(static_cast<counting::Coverage>(health.detail));
      if (!reason.empty()) return {std::string(reason), std::string(remedy)};
      break;
    }
    case ReadFailure::none: break;
  }
  return {"The probe's record of this counter is damaged.", "Check the program for stray writes to memory."};
}

/// Why the launcher lacks what perf did not count.
Obstacle explainFromOutside(Method method) {
  if (method == Method::engine) {
    return {"The counting engine only counts threads that the probe follows to their end.",
            "Link the program dynamically, and let it exit normally."};
  }
  return {"perf may not count this event here, and the kernel's own account of it cannot be followed from outside.",
          "Put markers round the code, or see `ridgeline doctor`."};
}

Reading fromTotal(const protocol::Total& total, double scale) {
  const auto value = perf::extrapolate(total);
  Reading reading =
      value ? Reading{*value * scale, perf::wasMultiplexed(total)}
            : unavailable({"This event never had a counter: other events had the turns, or the core lacks it.",
                           "Count fewer events at once, or make the region longer."});
  reading.enabledSeconds = static_cast<float>(toSeconds(total.enabled));
  return reading;
}

}  // namespace

EventSet::EventSet(const std::vector<counters::Event>& events, const protocol::Plan& plan, std::vector<Socket> sockets)
    : plan_(plan), sockets_(std::move(sockets)) {
  for (const counters::Event& event : events) {
    (event.scope == events::Scope::thread ? ofThreads_ : ofSockets_)
        .push_back({event, event.obstacle ? unavailable(*event.obstacle).obstacle : nullptr});
  }
}

std::vector<std::string> EventSet::names(events::Scope scope) const {
  std::vector<std::string> names;
  for (const auto& [event, obstacle] : scope == events::Scope::thread ? ofThreads_ : ofSockets_) {
    names.push_back(event.planned.set == 0 ? event.name : event.name + "#" + std::to_string(event.planned.set));
  }
  return names;
}

std::vector<counters::Event> EventSet::within(std::uint64_t counters) const {
  std::vector<counters::Event> events;
  for (const auto& [event, obstacle] : ofThreads_) {
    if (!obstacle && (event.planned.counters & ~counters) == 0) events.push_back(event);
  }
  return events;
}

Readings EventSet::ofTally(std::span<const std::uint64_t> slots, const protocol::Health& health) const {
  const Reading failed = health.failedCounters != 0 ? unavailable(explain(health)) : Reading{};
  Readings readings;
  readings.reserve(ofThreads_.size());
  for (const auto& [event, obstacle] : ofThreads_) {
    if (obstacle) {
      readings.push_back({.obstacle = obstacle});
    } else if ((health.failedCounters & event.planned.counters) != 0) {
      readings.push_back(failed);
    } else {
      readings.push_back(fromTotal(perf::totalOf(plan_, slots, event.planned), event.scale));
    }
  }
  return readings;
}

Readings EventSet::ofTarget(const protocol::ExternalCountsRow::Target& target) const {
  Readings readings = ofTally(target.slots, target.health);
  for (std::size_t index = 0; index < readings.size(); ++index) {
    const std::uint64_t failed = ofThreads_[index].event.planned.counters & target.health.failedCounters;
    if (failed == 0) continue;
    const Method method = plan_.counters[perf::lowest(failed)].method;
    if (method != Method::perf) readings[index] = unavailable(explainFromOutside(method));
  }
  return readings;
}

std::vector<SocketTally> EventSet::ofSockets(const SocketTally& span, std::span<const protocol::Total> totals,
                                             const protocol::Health& health) const {
  if (ofSockets_.empty()) return {};
  const Reading failed = health.failedCounters != 0 ? unavailable(explain(health, counters::Reach::socket)) : Reading{};
  std::vector<SocketTally> tallies;
  for (const Socket& socket : sockets_) {
    SocketTally& tally = tallies.emplace_back(span);
    tally.socket = socket.index;
    for (const auto& [event, obstacle] : ofSockets_) {
      const auto& cause = obstacle ? obstacle : failed.obstacle;
      tally.readings.push_back(cause ? Reading{.obstacle = cause} : sumOn(socket, event, totals));
    }
  }
  return tallies;
}

Reading EventSet::sumOn(const Socket& socket, const counters::Event& event,
                        std::span<const protocol::Total> totals) const {
  Reading sum;
  for (const auto& [counter, scale] : event.socketParts) {
    if (std::ranges::find(socket.cpus, plan_.socketCounters[counter].cpu) == socket.cpus.end()) continue;
    Reading part = fromTotal(totals[counter], scale);
    if (part.obstacle) return part;
    sum = {sum.value + part.value, sum.scaled || part.scaled};
  }
  return sum;
}

}  // namespace ridgeline::recording
