// Which names of annotations become regions. Programs put counters into them, so there may be no end to them.
#pragma once

#include <atomic>
#include <cstdint>

#include "probe/markers/region.hpp"

namespace ridgeline::probe {

class Process;

/// The names that one process has admitted, by their hashes.
class AnnotationNames {
 public:
  /// Whether a name has, or can still get, a region. `family` is the hash of the name without its numbers.
  bool admit(Process& process, std::uint64_t hash, std::uint64_t family);

 private:
  struct Admitted {
    std::uint64_t hash;
  };
  struct Family {
    std::uint64_t hash = 0;
    std::atomic<std::uint32_t> members = 0;
  };

  [[nodiscard]] bool hasRoom(std::uint64_t hash, std::uint64_t family) const;

  Mutex mutex_;
  Table<Admitted> names_;
  Table<Family> families_;
};

/// The calling thread's state in the region that measures ranges of this name. Null if none does.
RegionState* annotationStateOf(const char* name);

/// Tells the user that a limit has left a range unmeasured.
void noteSkippedAnnotation(Process& process);

}  // namespace ridgeline::probe
