// What the launcher leaves in the run's directory when the program has ended.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "protocol/plan.hpp"
#include "protocol/sandbox_report.hpp"

namespace ridgeline::protocol {

inline constexpr const char* outcomeFileName = "outcome";

/// With these, an OpenMP runtime would bind threads itself.
inline constexpr std::array bindingVariables{"OMP_PLACES", "OMP_PROC_BIND", "GOMP_CPU_AFFINITY", "KMP_AFFINITY",
                                             "KMP_HW_SUBSET"};
using BindingVariables = std::bitset<bindingVariables.size()>;

/// The size of the page cache on the plan's NUMA nodes, before and after the launcher swept it out.
struct Sweep {
  std::uint64_t bytesBefore = 0;
  std::uint64_t bytesAfter = 0;
};

struct Outcome {
  /// The errno of a program that never started.
  std::int32_t startError = 0;
  std::int32_t waitStatus = 0;
  /// The errno of a memory policy that the kernel refused. The program was not started.
  std::int32_t policyError = 0;
  /// The variables that the launcher overrode, so that the pins hold.
  BindingVariables overridden{};
  Sweep sweep{};
  SandboxReport sandbox{};
};

}  // namespace ridgeline::protocol
