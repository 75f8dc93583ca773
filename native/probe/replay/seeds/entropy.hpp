// Which descriptors read /dev/random or /dev/urandom. Nothing here locks or allocates, and errno stays as it is.
#pragma once

#include <sys/stat.h>

#include <array>
#include <atomic>
#include <cstddef>

namespace ridgeline::probe {

/// Call this after each successful open, with the status of the new descriptor.
void noteOpened(int descriptor, const struct stat& status);

/// Marks the descriptors that a shell may have redirected before the exec.
void noteInheritedDescriptors();

/// Asks the kernel what the descriptor is, and corrects its mark.
bool isEntropyDevice(int descriptor);

/// The probe does not see a descriptor being closed, so a mark is only a hint that `isEntropyDevice` must confirm.
extern constinit std::array<std::atomic<bool>, std::size_t{1} << 16U> entropyMarks;

inline bool mayBeEntropyDevice(int descriptor) {
  const auto index = static_cast<std::size_t>(descriptor);
  return index < entropyMarks.size() && entropyMarks[index].load(std::memory_order_relaxed);
}

}  // namespace ridgeline::probe
