#pragma once

#include <sched.h>

#include <array>
#include <cstdint>

#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// Room for every CPU that a plan can name; `cpu_set_t` ends at 1024.
using CpuMask = std::array<cpu_set_t, protocol::maxCpus / CPU_SETSIZE>;

/// Pins the caller to the CPU of the thread with this index; the list wraps round. Returns the CPU, or -1 if refused.
int pinCaller(const protocol::Plan& plan, std::uint32_t threadIndex);

/// Lets the caller use the plan's whole list within a scope, for what it starts there to inherit: a new program must
/// see all its CPUs, and a new thread must not queue behind its creator.
class WholeList {
 public:
  /// Does nothing without a plan or without pins.
  explicit WholeList(const protocol::Plan* plan);
  WholeList(const WholeList&) = delete;
  WholeList& operator=(const WholeList&) = delete;
  ~WholeList();

 private:
  CpuMask before_;
  bool widened_ = false;
};

}  // namespace ridgeline::probe
