#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {

/// Deals the modelled CPUs to threads that are not pinned, much as the kernel would: a thread stays where it was unless
/// another is working there and some CPU is less busy. Threads that only sleep take none.
class Scheduler {
 public:
  /// One thread's place.
  class Placement {
    friend Scheduler;
    std::optional<std::uint32_t> home_;
    /// Equal to the scheduler's while the thread is counted as working.
    std::uint32_t generation_ = 0;
  };

  explicit Scheduler(std::size_t slots) : loads_(slots) {}

  /// The thread is working. Returns its slot.
  std::uint32_t occupy(Placement& placement) {
    const std::scoped_lock guard(lock_);
    if (placement.home_ && placement.generation_ == generation_) return *placement.home_;
    const auto best = static_cast<std::uint32_t>(std::min_element(loads_.begin(), loads_.end()) - loads_.begin());
    if (!placement.home_ || loads_[best].working < loads_[*placement.home_].working) {
      if (placement.home_) --loads_[*placement.home_].resident;
      ++loads_[best].resident;
      placement.home_ = best;
    }
    placement.generation_ = generation_;
    ++loads_[*placement.home_].working;
    return *placement.home_;
  }

  /// The thread is about to block or exit.
  void vacate(Placement& placement) {
    const std::scoped_lock guard(lock_);
    if (placement.home_ && placement.generation_ == generation_) --loads_[*placement.home_].working;
    placement.generation_ = 0;
  }

  void afterFork() {
    lock_.unlock();
    ++generation_;
    for (Load& load : loads_) load.working = 0;
  }

 private:
  struct Load {
    std::uint32_t working = 0;
    /// Those that last ran here, and whose data the caches may still hold.
    std::uint32_t resident = 0;

    auto operator<=>(const Load&) const = default;
  };

  SpinLock lock_;
  std::uint32_t generation_ = 1;
  std::vector<Load> loads_;
};

}  // namespace ridgeline::counting
