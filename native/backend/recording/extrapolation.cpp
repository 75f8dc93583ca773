#include "backend/recording/extrapolation.hpp"

#include <span>

namespace ridgeline::recording {
namespace {

/// Of the threads' time, what those with a value must have had.
constexpr double leastShare = 0.25;

void extrapolateFromPeers(std::span<Tally* const> tallies, std::size_t event) {
  double value = 0;
  double counted = 0;
  double all = 0;
  for (const Tally* tally : tallies) {
    const Reading& reading = tally->readings[event];
    all += reading.enabledSeconds;
    if (reading.obstacle) continue;
    value += reading.value;
    counted += reading.enabledSeconds;
  }
  if (counted == 0 || counted < leastShare * all) return;
  for (Tally* tally : tallies) {
    Reading& reading = tally->readings[event];
    if (reading.obstacle && reading.enabledSeconds > 0)
      reading = {.value = value * reading.enabledSeconds / counted, .scaled = true};
  }
}

void extrapolateFromPeers(std::span<Tally* const> tallies) {
  if (tallies.size() < 2) return;
  for (std::size_t event = 0; event < tallies.front()->readings.size(); ++event) extrapolateFromPeers(tallies, event);
}

}  // namespace

void extrapolateUncounted(std::vector<Process>& processes) {
  std::vector<Tally*> lifetimes;
  for (Process& process : processes) {
    for (Tally& lifetime : process.lifetimes) lifetimes.push_back(&lifetime);
    for (Region& region : process.regions) {
      std::vector<Tally*> tallies;
      tallies.reserve(region.tallies.size());
      for (Tally& tally : region.tallies) tallies.push_back(&tally);
      extrapolateFromPeers(tallies);
    }
  }
  extrapolateFromPeers(lifetimes);
}

}  // namespace ridgeline::recording
