// What every kind of annotation comes down to: named ranges on a thread, which are measured as markers are. The probe
// exports these functions for libridgeline-annotations.so.
#pragma once

#include <cstdint>

#include "probe/markers/calls.hpp"

// In all of them, a range whose `name` is null or empty is not measured, and `caller` is the return address into the
// program or its library.

/// Begins a range that the next pop of the same `scope` on this thread ends. Each scope has a stack of its own.
RIDGELINE_EXPORT void ridgeline_push_range(std::uintptr_t scope, const char* name, const void* caller);
RIDGELINE_EXPORT void ridgeline_pop_range(std::uintptr_t scope);

/// Begins a range that ends when this thread passes the result to `ridgeline_end_range`.
RIDGELINE_EXPORT std::uint64_t ridgeline_begin_range(const char* name, const void* caller);
RIDGELINE_EXPORT void ridgeline_end_range(std::uint64_t range);

namespace ridgeline::probe {

/// The scopes of the interfaces that have only one. The others use addresses and hashes.
inline constexpr std::uintptr_t kokkosScope = 1;
inline constexpr std::uintptr_t nvtxScope = 2;
inline constexpr std::uintptr_t roctxScope = 3;

}  // namespace ridgeline::probe
