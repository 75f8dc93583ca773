// A region opened in serial code covers the threads that work under it: all that descend from the opener, whether they
// were there before, or begin or end inside it. The opener does all the reading and owns all the state.
#pragma once

#include "probe/markers/region.hpp"

namespace ridgeline::probe {

struct Thread;
struct Member;

/// An opener's view of its descendants, and its stock of used parts, so that a repeated START allocates nothing.
struct Team {
  Member* living = nullptr;
  /// The newest thread that `living` takes account of.
  Thread* newest = nullptr;
  Member* spareMembers = nullptr;
  Cover* spareCovers = nullptr;
};

/// Samples the opener's descendants, unless the opener is one of an OpenMP team.
void openCover(Thread& opener, Mark& mark);

/// Credits each descendant that has worked since `openCover`.
void closeCover(Thread& opener, Mark& mark, std::uint64_t stopTime);

}  // namespace ridgeline::probe
