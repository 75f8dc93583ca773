#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

#include "base/clock.hpp"

namespace ridgeline::bench {

/// It spins: a thread that slept would start late, and perhaps on a core that had slowed down.
class Barrier {
 public:
  explicit Barrier(std::size_t threads) : threads_(threads) {}

  void wait() {
    const std::size_t goal = (arrivals_++ / threads_ + 1) * threads_;
    const std::uint64_t patience = now() + spinNanoseconds;
    while (arrivals_ < goal) {
      // The thread that is missing may be waiting for this very CPU.
      if (now() > patience) std::this_thread::yield();
    }
  }

 private:
  static constexpr std::uint64_t spinNanoseconds = 2'000'000;

  std::size_t threads_;
  std::atomic<std::size_t> arrivals_ = 0;
};

}  // namespace ridgeline::bench
