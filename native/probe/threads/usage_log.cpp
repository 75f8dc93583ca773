#include "probe/threads/usage_log.hpp"

#include <pthread.h>

#include "perf/usage.hpp"
#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

/// A full reading would slow a program that lives on shorter threads than this.
constexpr std::uint64_t shortLifeNanoseconds = 5'000'000;

}  // namespace

void UsageLog::begin(protocol::ThreadRecord& record, bool hasPast) {
  pthread_getcpuclockid(pthread_self(), &clock_);
  beginTime_ = now();
  record.task = task_ = static_cast<pid_t>(syscall(SYS_gettid));
  record.atBegin =
      hasPast ? read(true) : protocol::Usage{.time = beginTime_, .cpuTime = 0, .waitTime = 0, .migrations = 0};
}

void UsageLog::update(protocol::ThreadRecord& record) const {
  if (task_ != 0) record.atEnd = read(now() - beginTime_ > shortLifeNanoseconds);
}

protocol::Usage UsageLog::read(bool inFull) const {
  protocol::Usage usage = inFull ? perf::readUsage(TaskFile::ownProcess, task_, now()) : protocol::Usage{.time = now()};
  if (timespec time{}; readClock(clock_, &time) == 0) usage.cpuTime = static_cast<std::int64_t>(toNanoseconds(time));
  return usage;
}

}  // namespace ridgeline::probe
