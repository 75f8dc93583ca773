#include "probe/counters/checked_descriptor.hpp"

#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/stat.h>

#include <algorithm>

namespace ridgeline::probe {
namespace {

/// Leaves the low numbers to the program: select() cannot take others, and a low limit must not run out because of us.
Descriptor moveAside(const Descriptor& descriptor) {
  rlimit limit{};
  if (!descriptor || syscall(SYS_prlimit64, 0, RLIMIT_NOFILE, nullptr, &limit) != 0) return {};
  const auto floor = static_cast<int>(std::min<rlim_t>(limit.rlim_cur / 2, FD_SETSIZE));
  return Descriptor(syscall(SYS_fcntl, descriptor.get(), F_DUPFD_CLOEXEC, long{floor}));
}

/// 0 if it is not open. An energy meter is an ordinary file, which its inode identifies.
std::uint64_t identityOf(int number) {
  std::uint64_t id = 0;
  if (syscall(SYS_ioctl, number, PERF_EVENT_IOC_ID, &id) == 0) return id;
  struct stat status{};
  if (syscall(SYS_fstat, number, &status) != 0) return 0;
  return (std::uint64_t{1} << 63U) | ((std::uint64_t{status.st_dev} << 40U) ^ status.st_ino);
}

}  // namespace

bool CheckedDescriptor::adopt(const Descriptor& opened) {
  Descriptor moved = moveAside(opened);
  const std::uint64_t id = moved ? identityOf(moved.get()) : 0;
  if (id == 0) return false;
  descriptor_ = moved.release();
  id_ = id;
  return true;
}

void CheckedDescriptor::close() {
  const Descriptor closing(descriptor());
  id_ = 0;
}

int CheckedDescriptor::descriptor() const {
  const std::uint64_t expected = id_;
  const int number = descriptor_;
  return expected != 0 && identityOf(number) == expected ? number : -1;
}

}  // namespace ridgeline::probe
