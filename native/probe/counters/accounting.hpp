#pragma once

#include <sys/types.h>

#include "probe/counters/snapshot.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// Reads the counters that the kernel keeps for every thread anyway: its CPU clock, getrusage and procfs.
class Accounting {
 public:
  /// The thread that is to be counted calls this.
  void attach();

  /// Any thread may call this while the counted thread lives.
  void read(const protocol::Plan& plan, bool fromOwnThread, Snapshot& snapshot) const;

 private:
  pid_t task_ = 0;
  clockid_t clock_ = 0;
};

}  // namespace ridgeline::probe
