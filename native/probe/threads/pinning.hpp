#pragma once

#include "protocol/cpu_mask.hpp"

namespace ridgeline::probe {

struct Thread;

/// Moves the caller, which is this thread, to its slot's CPU. One that takes no slot gets the whole list.
void pinCaller(Thread& thread);

/// Lets the caller use the plan's whole list within a scope, for what it starts there to inherit: a new program must
/// see all its CPUs, and a new thread must not queue behind its creator.
class WidenedAffinity {
 public:
  /// Does nothing without a plan or without pins.
  explicit WidenedAffinity(const protocol::Plan* plan);
  WidenedAffinity(const WidenedAffinity&) = delete;
  WidenedAffinity& operator=(const WidenedAffinity&) = delete;
  ~WidenedAffinity();

 private:
  protocol::CpuMask before_;
  bool widened_ = false;
};

}  // namespace ridgeline::probe
