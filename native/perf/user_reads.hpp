// Reading a counter without a system call, through the page that the kernel maps for its event. The protocol is in
// linux/perf_event.h. Header-only, because the probe shares it.
#pragma once

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <utility>

#include "protocol/totals.hpp"

namespace ridgeline::perf {

#if defined(__x86_64__)

inline std::uint64_t readTicks() { return __builtin_ia32_rdtsc(); }

/// Intel's top-down metrics are shares in one register, and its slots counter restarts whenever the kernel reads them.
constexpr bool isPlainCounter(std::uint32_t index) { return (index & (1U << 29U)) == 0; }

inline std::uint64_t readRegister(std::uint32_t index) { return __builtin_ia32_rdpmc(static_cast<int>(index)); }

#elif defined(__aarch64__)

inline std::uint64_t readTicks() {
  std::uint64_t ticks = 0;
  asm volatile("mrs %0, cntvct_el0" : "=r"(ticks));
  return ticks;
}

inline constexpr std::uint32_t cycleCounter = 31;

constexpr bool isPlainCounter(std::uint32_t index) { return index <= cycleCounter; }

/// The register's number is part of the instruction.
template <std::uint32_t Index>
std::uint64_t readNumbered() {
  std::uint64_t value = 0;
  if constexpr (Index == cycleCounter) {
    asm volatile("mrs %0, pmccntr_el0" : "=r"(value));
  } else {
    asm volatile("mrs %0, pmevcntr%c1_el0" : "=r"(value) : "i"(Index));
  }
  return value;
}

inline std::uint64_t readRegister(std::uint32_t index) {
  static constexpr auto readers = []<std::uint32_t... All>(std::integer_sequence<std::uint32_t, All...>) {
    return std::array{readNumbered<All>...};
  }(std::make_integer_sequence<std::uint32_t, cycleCounter + 1>());
  return readers[index]();
}

#else

inline std::uint64_t readTicks() { return 0; }
constexpr bool isPlainCounter(std::uint32_t /*index*/) { return false; }
inline std::uint64_t readRegister(std::uint32_t /*index*/) { return 0; }

#endif

/// An event's page. It has no destructor, because the child of a fork does not inherit the mapping.
class UserPage {
 public:
  /// Nothing is lost if the kernel refuses.
  void map(int descriptor) {
    void* page = mmap(nullptr, size(), PROT_READ, MAP_SHARED, descriptor, 0);
    page_ = page != MAP_FAILED ? static_cast<perf_event_mmap_page*>(page) : nullptr;
  }

  void unmap() {
    if (page_ != nullptr) munmap(std::exchange(page_, nullptr), size());
  }

  /// On the counted thread only. False where the kernel must be asked, as while the event has no counter.
  ///
  /// Without the kernel's clock, the times stand as they were when the event last got its counter. They still tell that
  /// it has never lost it, and that serves unless `needsTimes`.
  bool read(protocol::Total& total, bool needsTimes) const {
    if (page_ == nullptr) return false;
    const volatile perf_event_mmap_page& page = *page_;
    for (;;) {
      const std::uint32_t version = page.lock;
      std::atomic_signal_fence(std::memory_order_seq_cst);
      const std::uint32_t index = page.index;
      if (page.cap_user_rdpmc == 0 || index == 0 || !isPlainCounter(index - 1)) return false;
      total = {static_cast<std::uint64_t>(page.offset), page.time_enabled, page.time_running};
      if (page.cap_user_time == 0 && (needsTimes || total.enabled != total.running)) return false;
      const std::uint64_t elapsed = page.cap_user_time != 0 ? sinceUpdate(page) : 0;
      total = total + protocol::Total{signExtend(readRegister(index - 1), page.pmc_width), elapsed, elapsed};
      std::atomic_signal_fence(std::memory_order_seq_cst);
      if (page.lock == version) return true;
    }
  }

 private:
  static std::size_t size() { return static_cast<std::size_t>(getpagesize()); }

  static std::uint64_t signExtend(std::uint64_t value, unsigned width) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(value << (64 - width)) >> (64 - width));
  }

  static std::uint64_t sinceUpdate(const volatile perf_event_mmap_page& page) {
    std::uint64_t ticks = readTicks();
    if (page.cap_user_time_short != 0) ticks = page.time_cycles + ((ticks - page.time_cycles) & page.time_mask);
    const unsigned shift = page.time_shift;
    const std::uint64_t remainder = ticks & ((std::uint64_t{1} << shift) - 1);
    return page.time_offset + ((ticks >> shift) * page.time_mult) + ((remainder * page.time_mult) >> shift);
  }

  perf_event_mmap_page* page_ = nullptr;
};

}  // namespace ridgeline::perf
