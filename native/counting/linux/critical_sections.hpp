// Restartable sequences, as rseq(2) defines them. A thread names a critical section in its rseq area and then enters
// it. If the kernel interrupts the thread at an address within the section, it resumes it at the abort handler.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {

/// The kernel's `struct rseq_cs`, which older headers lack.
struct alignas(32) SectionDescriptor {
  std::uint32_t version = 0;
  std::uint32_t flags = 0;
  std::uint64_t start = 0;
  std::uint64_t length = 0;
  std::uint64_t abortHandler = 0;
};

/// The start of the kernel's `struct rseq`.
struct RseqArea {
  std::uint32_t cpuAtStart;
  std::uint32_t cpu;
  /// The address of a `SectionDescriptor`, or 0.
  std::uint64_t activeSection;
};

/// What a thread has told the kernel with rseq(2).
struct RseqRegistration {
  /// Never null: without a registration it is `standIn`, so that translated code needs no test.
  RseqArea* area;
  std::uint32_t signature;
  RseqArea standIn;

  void clear();
  /// From version 2.35 on, glibc's loader registers an area for the main thread before any constructor runs.
  void adoptFromGlibc();
};

struct CriticalSection {
  /// Its last instruction is the commit.
  AddressRange range;
  std::uintptr_t abortHandler;
  /// The four bytes before the abort handler. The kernel jumps there only if the thread registered the same.
  std::uint32_t signature;
};

/// The section that `address` describes, if a descriptor with this signature lies there. Any number may be tried.
std::optional<CriticalSection> readCriticalSection(std::uintptr_t address, std::uint32_t signature);

/// The sections that one thread has come across.
class CriticalSections {
 public:
  /// False if it was known already.
  bool add(const CriticalSection& section) { return byStart_.emplace(section.range.begin, section).second; }

  [[nodiscard]] const CriticalSection* startingAt(std::uintptr_t address) const;

  /// The code in `range` has changed.
  void forget(AddressRange range);

 private:
  std::map<std::uintptr_t, CriticalSection> byStart_;
};

}  // namespace ridgeline::counting
