#pragma once

#include <sys/types.h>

#include "probe/counters/snapshot.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// Reads the counters that the kernel keeps for every thread anyway: its CPU clock, getrusage and procfs.
class Accounting {
 public:
  /// On the thread to be counted.
  void attach();

  /// From any thread, while the counted one lives.
  void read(const protocol::Plan& plan, bool fromOwnThread, Sample& sample) const;

 private:
  pid_t task_ = 0;
  clockid_t clock_ = 0;
};

}  // namespace ridgeline::probe
