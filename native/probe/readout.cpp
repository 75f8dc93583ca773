#include "probe/readout.hpp"

#include <cinttypes>
#include <cstdio>
#include <limits>
#include <memory>

#include "base/clock.hpp"
#include "counters/scaling.hpp"

namespace ridgeline::probe {

double counterValue(const protocol::Plan& plan, protocol::TallyRecord& tally, std::size_t counter) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  if (((tally.health.failedCounters >> counter) & 1U) != 0) return unknown;
  return counters::extrapolate(counters::totalOf(plan, {sumsOf(tally), slotCount(plan)}, counter)).value_or(unknown);
}

int writeTotals(const Process& process, const char* path) {
  const KeepErrno keepErrno;
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path, "we"), std::fclose);
  if (!file) return -errno;
  for (const Thread* thread = process.firstThread(); thread != nullptr; thread = thread->next) {
    thread->marks.forEach([&](const Mark& mark) {
      std::fprintf(file.get(), "%" PRIu32 "\t%" PRIu64 "\t%.9f", thread->index, mark.tally->calls,
                   toSeconds(mark.tally->time));
      for (std::size_t counter = 0; counter < process.plan().counterCount; ++counter) {
        std::fprintf(file.get(), "\t%.0f", counterValue(process.plan(), *mark.tally, counter));
      }
      std::fprintf(file.get(), "\t%.*s\n", static_cast<int>(mark.name.size()), mark.name.data());
    });
  }
  return std::fflush(file.get()) == 0 ? 0 : -errno;
}

}  // namespace ridgeline::probe
