// A region that serial code opens also counts the threads that work under it: all that descend from the opening thread,
// whether they were there before, or begin or end inside the region. The opening thread reads their counters at START
// and at STOP, and owns all the state.
#pragma once

#include "probe/markers/region.hpp"

extern "C" [[gnu::weak, gnu::visibility("default")]] int omp_in_parallel();

namespace ridgeline::probe {

inline bool isInOpenMpTeam() { return omp_in_parallel != nullptr && omp_in_parallel() != 0; }

struct Thread;
struct ThreadLink;

/// A thread's list of its living descendants, with free lists, so that a repeated START allocates nothing.
struct Descendants {
  ThreadLink* living = nullptr;
  /// The newest thread that `living` takes account of.
  Thread* newest = nullptr;
  ThreadLink* spareLinks = nullptr;
  DescendantSnapshots* spareSnapshots = nullptr;
};

/// At START: reads the counters of the opener's descendants, unless the opener is one of an OpenMP team.
void snapshotDescendants(Thread& opener, RegionState& state);

/// At STOP: adds to the region what each descendant has done since `snapshotDescendants`.
void creditDescendants(Thread& opener, RegionState& state, std::uint64_t stopTime);

}  // namespace ridgeline::probe
