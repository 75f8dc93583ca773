#include "probe/markers/readout.hpp"

#include <cinttypes>
#include <cstdio>
#include <limits>
#include <memory>

#include "perf/scaling.hpp"
#include "protocol/annotations.hpp"

namespace ridgeline::probe {

std::span<const protocol::Event> currentEvents(const Process& process) {
  const protocol::Plan& plan = process.plan();
  const std::span all(plan.events.data(), plan.eventCount);
  return std::ranges::equal_range(all, process.currentSet(), {}, [](auto& event) { return std::size_t{event.set}; });
}

double eventValue(const protocol::Plan& plan, protocol::TallyRecord& tally, const protocol::Event& event) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  if (event.counters == 0 || (event.counters & tally.health.failedCounters) != 0) return unknown;
  return perf::extrapolate(perf::totalOf(plan, {sumsOf(tally), slotCount(plan)}, event)).value_or(unknown);
}

int writeTotals(const Process& process, const char* path) {
  const KeepErrno keepErrno;
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path, "we"), std::fclose);
  if (!file) return -errno;
  for (const Thread* thread = process.firstThread(); thread != nullptr; thread = thread->next) {
    thread->regionStates.forEach([&](const RegionState& state) {
      if (protocol::isAnnotation(state.name)) return;
      // Not %f, which would write the decimal sign of the program's locale.
      constexpr std::uint64_t second = 1'000'000'000;
      const std::uint64_t time = state.tally->time;
      std::fprintf(file.get(), "%" PRIu32 "\t%" PRIu64 "\t%" PRIu64 ".%09" PRIu64, thread->index, state.tally->calls,
                   time / second, time % second);
      for (const protocol::Event& event : currentEvents(process)) {
        std::fprintf(file.get(), "\t%.0f", eventValue(process.plan(), *state.tally, event));
      }
      std::fprintf(file.get(), "\t%.*s\n", static_cast<int>(state.name.size()), state.name.data());
    });
  }
  return std::fflush(file.get()) == 0 ? 0 : -errno;
}

}  // namespace ridgeline::probe
