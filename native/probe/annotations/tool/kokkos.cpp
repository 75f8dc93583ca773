// The callbacks of a Kokkos tool, which Kokkos looks up by name.
#include <cstdint>

#include "probe/annotations/ranges.hpp"

namespace ridgeline::probe {

// NOLINTBEGIN(readability-identifier-naming): Kokkos chose them.

/// Kokkos would put a global fence before each callback. The first member of its settings turns that off.
RIDGELINE_EXPORT void kokkosp_request_tool_settings(std::uint32_t /*count*/, bool* requiresGlobalFencing) {
  *requiresGlobalFencing = false;
}

#define RIDGELINE_KERNEL(pattern)                                                                                    \
  RIDGELINE_EXPORT void kokkosp_begin_##pattern(const char* name, std::uint32_t /*device*/, std::uint64_t* kernel) { \
    *kernel = ridgeline_begin_range(name, __builtin_return_address(0));                                              \
  }                                                                                                                  \
  RIDGELINE_EXPORT void kokkosp_end_##pattern(std::uint64_t kernel) { ridgeline_end_range(kernel); }

RIDGELINE_KERNEL(parallel_for)
RIDGELINE_KERNEL(parallel_reduce)
RIDGELINE_KERNEL(parallel_scan)

RIDGELINE_EXPORT void kokkosp_push_profile_region(const char* name) {
  ridgeline_push_range(kokkosScope, name, __builtin_return_address(0));
}

RIDGELINE_EXPORT void kokkosp_pop_profile_region() { ridgeline_pop_range(kokkosScope); }
// NOLINTEND(readability-identifier-naming)

}  // namespace ridgeline::probe
