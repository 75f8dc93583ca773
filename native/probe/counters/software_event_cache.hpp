#pragma once

#include <cstdint>

#include "probe/counters/snapshot.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// Saves most reads of software events in short regions. While a thread neither faults nor leaves its CPU, its
/// software counters stand still and its perf clocks keep pace with the wall clock. One getrusage tells whether that
/// has been so since the last read, at a fraction of the cost of checking and reading a perf descriptor.
///
/// Only the counted thread uses this object.
class SoftwareEventCache {
 public:
  /// `storage` provides the slots of the cached snapshot.
  SoftwareEventCache(const protocol::Plan& plan, Snapshot storage);

  /// Fills in the snapshot if the cached one is still valid. If it returns false, the caller must read the counters
  /// next and pass them to `store`.
  bool read(Snapshot& snapshot);
  void store(const Snapshot& snapshot);

 private:
  const protocol::Plan& plan_;
  bool applies_;
  /// The bits of the counters that are clocks.
  std::uint64_t clocks_ = 0;
  Snapshot cached_;
  std::uint64_t cachedAt_ = 0;
  std::uint64_t disturbances_ = UINT64_MAX;
};

}  // namespace ridgeline::probe
