#pragma once

#include <atomic>
#include <cstdint>
#include <thread>

namespace ridgeline::bench {

/// It spins: a thread that slept would start late, and perhaps on a core that had slowed down.
class Barrier {
 public:
  explicit Barrier(std::size_t threads) : threads_(threads) {}

  void wait() {
    const std::size_t goal = (arrivals_++ / threads_ + 1) * threads_;
    for (std::uint64_t spins = 0; arrivals_ < goal; ++spins) {
      // The thread that is missing may be waiting for this very CPU.
      if (spins > spinsBeforeYield) std::this_thread::yield();
    }
  }

 private:
  /// A few milliseconds. Reading the clock here would make a counting pass differ from the timed one.
  static constexpr std::uint64_t spinsBeforeYield = 4'000'000;

  std::size_t threads_;
  std::atomic<std::size_t> arrivals_ = 0;
};

}  // namespace ridgeline::bench
