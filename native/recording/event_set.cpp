#include "recording/event_set.hpp"

#include <algorithm>
#include <iterator>

#include "counters/scaling.hpp"
#include "counting/counts.hpp"

namespace ridgeline::recording {
namespace {

using protocol::Method;
using protocol::Trouble;

Reading unavailable(Obstacle obstacle) { return {.obstacle = std::make_shared<const Obstacle>(std::move(obstacle))}; }

Obstacle explain(const protocol::Health& health) {
  switch (health.trouble) {
    case Trouble::openFailed: return counters::explainOpenError(health.detail);
    case Trouble::descriptorClosed:
      return {"The program closed the counters' file descriptors.",
              "Close descriptors before any region opens and any thread starts, or leave those from 1024 up alone."};
    case Trouble::accountingUnreadable:
      return {"The kernel's statistics of this thread could not be read.", "Check that /proc is mounted."};
    case Trouble::coverage: {
      const auto [reason, remedy] = counting::explain(static_cast<counting::Coverage>(health.detail));
      if (!reason.empty()) return {std::string(reason), std::string(remedy)};
      break;
    }
    case Trouble::none: break;
  }
  return {"The probe's record of this counter is damaged.", "Check the program for stray writes to memory."};
}

Reading fromTotal(const protocol::Total& total, double scale) {
  if (const auto value = counters::extrapolate(total)) return {*value * scale, counters::wasMultiplexed(total)};
  return unavailable({"The kernel shared the hardware counters among events, and this one never had a turn.",
                      "Count fewer events at once, or make the region longer."});
}

}  // namespace

EventSet::EventSet(std::vector<counters::Event> events, protocol::Plan& plan)
    : plan_(plan), events_(std::move(events)) {
  for (const counters::Event& event : events_) {
    obstacles_.push_back(event.obstacle ? unavailable(*event.obstacle).obstacle : nullptr);
    if (event.obstacle) continue;
    if (plan.counterCount == protocol::maxCounters) {
      throw Problem("A run can count at most " + std::to_string(protocol::maxCounters) + " events.",
                    "Spread them over several runs.");
    }
    plan.counters[plan.counterCount++] = event.counter;
    if (event.counter.method == Method::perf) plan.groupCount = std::max(plan.groupCount, event.counter.group + 1U);
  }
}

std::vector<std::string> EventSet::names() const {
  std::vector<std::string> names;
  std::ranges::transform(events_, std::back_inserter(names), &counters::Event::name);
  return names;
}

Readings EventSet::read(const std::function<protocol::Total(std::size_t)>& totalOf,
                        const protocol::Health& health) const {
  const Reading failed = health.failedCounters != 0 ? unavailable(explain(health)) : Reading{};
  Readings readings;
  readings.reserve(events_.size());
  for (std::size_t index = 0, counter = 0; index < events_.size(); ++index) {
    if (obstacles_[index]) {
      readings.push_back({.obstacle = obstacles_[index]});
      continue;
    }
    const bool hasFailed = ((health.failedCounters >> counter) & 1U) != 0;
    readings.push_back(hasFailed ? failed : fromTotal(totalOf(counter), events_[index].scale));
    ++counter;
  }
  return readings;
}

Readings EventSet::ofTally(std::span<const std::uint64_t> slots, const protocol::Health& health) const {
  return read([&](std::size_t counter) { return counters::totalOf(plan_, slots, counter); }, health);
}

Readings EventSet::ofTree(const protocol::Outcome& outcome) const {
  Readings readings = read([&](std::size_t counter) { return outcome.totals[counter]; }, outcome.health);
  for (std::size_t index = 0; index < events_.size(); ++index) {
    if (events_[index].counter.method == Method::engine) {
      readings[index] = unavailable({"The counting engine only counts threads that the probe follows to their end.",
                                     "Link the program dynamically, and let it exit normally."});
    } else if (events_[index].counter.method == Method::migrations) {
      readings[index] = unavailable({"Without privilege, the kernel only tells the migrations of living threads.",
                                     "Put markers around the code, or set kernel.perf_event_paranoid to 1."});
    }
  }
  return readings;
}

}  // namespace ridgeline::recording
