#pragma once

#include <sys/types.h>

#include <cstdint>
#include <ctime>

#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// Records what the scheduler did with a thread. It reads only at the thread's two ends, so no marker pays for it.
class UsageLog {
 public:
  /// The thread itself calls this. A thread that `hasPast` was there before the probe met it, as a main thread is
  /// before its exec.
  void begin(protocol::ThreadRecord& record, bool hasPast);

  /// Any thread may call this while the recorded one lives. Does nothing without `begin`.
  void update(protocol::ThreadRecord& record) const;

 private:
  [[nodiscard]] protocol::Usage read(bool inFull) const;

  pid_t task_ = 0;
  clockid_t clock_ = 0;
  std::uint64_t beginTime_ = 0;
};

}  // namespace ridgeline::probe
