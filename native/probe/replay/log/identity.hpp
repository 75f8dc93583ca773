// Numbers that name a process or a thread, and are the same in every run of a program.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace ridgeline::probe {

constexpr std::uint64_t combineHashes(std::uint64_t hash, std::uint64_t value) {
  const std::uint64_t product = (hash ^ value) * 0x9e3779b97f4a7c15;
  return (product ^ (product >> 32U)) + 1;
}

/// Modules are loaded at other addresses in each run, but always at the start of a page.
inline constexpr std::uint32_t pageOffsets = 4096;

inline std::uint32_t offsetInPage(const void* code) {
  return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(code) % pageOffsets);
}

/// A thread goes by its creator and by its order among that creator's threads with the same routine. So it does not
/// matter which of two creators is quicker, or how many threads a runtime starts for itself in between.
class ThreadIdentity {
 public:
  explicit ThreadIdentity(std::uint64_t value) : value_(value) {}

  [[nodiscard]] std::uint64_t value() const { return value_; }

  std::uint64_t nextThread(const void* routine) {
    const std::uint64_t family = combineHashes(value_, offsetInPage(routine));
    return combineHashes(family, threads_[family % threads_.size()]++);
  }

  std::uint64_t nextFork() { return combineHashes(~value_, forks_++); }

 private:
  std::uint64_t value_;
  std::array<std::atomic<std::uint32_t>, 64> threads_{};
  std::atomic<std::uint32_t> forks_ = 0;
};

}  // namespace ridgeline::probe
