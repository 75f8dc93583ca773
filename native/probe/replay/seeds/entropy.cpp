#include "probe/replay/seeds/entropy.hpp"

#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "probe/guards.hpp"
#include "probe/replay/seeds/seed_replay.hpp"

namespace ridgeline::probe {

constinit std::array<std::atomic<bool>, std::size_t{1} << 16U> entropyMarks{};

namespace {

void mark(int descriptor, const struct stat& status) {
  // The numbers are those of random(4). They hold under any path, and in a container.
  const bool isDevice = S_ISCHR(status.st_mode) && (status.st_rdev == makedev(1, 8) || status.st_rdev == makedev(1, 9));
  const auto index = static_cast<std::size_t>(descriptor);
  if (index < entropyMarks.size() && mayBeEntropyDevice(descriptor) != isDevice) entropyMarks[index] = isDevice;
}

}  // namespace

void noteOpened(int descriptor, const struct stat& status) {
  mark(descriptor, status);
  settleSeed(status);
}

void noteInheritedDescriptors() {
  // POSIX promises a script these ten.
  for (int descriptor = 0; descriptor < 10; ++descriptor) isEntropyDevice(descriptor);
}

bool isEntropyDevice(int descriptor) {
  const KeepErrno keepErrno;
  struct stat status{};
  // A failure leaves the status empty, which clears the mark.
  syscall(SYS_fstat, descriptor, &status);
  mark(descriptor, status);
  return mayBeEntropyDevice(descriptor);
}

}  // namespace ridgeline::probe
