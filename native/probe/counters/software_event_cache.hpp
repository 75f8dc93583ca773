#pragma once

#include <cstdint>

#include "probe/counters/snapshot.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// Saves most reads of software events in short regions. While a thread neither faults nor leaves its CPU, its
/// software counters stand still and its perf clocks keep pace with the wall clock. One getrusage tells whether that
/// has been so since the last read, at a fraction of the cost of checking and reading a perf descriptor.
///
/// Only the counted thread uses it.
class QuietSpell {
 public:
  /// `anchor` is room for one sample.
  QuietSpell(const protocol::Plan& plan, Sample anchor);

  /// Fills in the sample if the spell has lasted. Otherwise read the counters next, and pass them to `begin`.
  bool extend(Sample& sample);
  void begin(const Sample& sample);

 private:
  const protocol::Plan& plan_;
  bool applies_;
  /// The bits of the counters that are clocks.
  std::uint64_t clocks_ = 0;
  Sample anchor_;
  std::uint64_t anchorTime_ = 0;
  std::uint64_t disturbances_ = UINT64_MAX;
};

}  // namespace ridgeline::probe
