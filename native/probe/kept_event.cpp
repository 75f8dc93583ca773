#include "probe/kept_event.hpp"

#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/select.h>

#include <algorithm>

namespace ridgeline::probe {
namespace {

/// Leaves the low numbers to the program: select() cannot take others, and a low limit must not run out because of us.
Descriptor moveAside(const Descriptor& descriptor) {
  rlimit limit{};
  if (!descriptor || getrlimit(RLIMIT_NOFILE, &limit) != 0) return {};
  const auto floor = static_cast<int>(std::min<rlim_t>(limit.rlim_cur / 2, FD_SETSIZE));
  return Descriptor(fcntl(descriptor.get(), F_DUPFD_CLOEXEC, floor));
}

}  // namespace

bool KeptEvent::keep(const Descriptor& opened) {
  Descriptor moved = moveAside(opened);
  std::uint64_t id = 0;
  if (!moved || ioctl(moved.get(), PERF_EVENT_IOC_ID, &id) != 0) return false;
  descriptor_ = moved.release();
  id_ = id;
  return true;
}

void KeptEvent::close() {
  const Descriptor closing(descriptor());
  id_ = 0;
}

int KeptEvent::descriptor() const {
  const std::uint64_t expected = id_;
  const int number = descriptor_;
  std::uint64_t id = 0;
  return expected != 0 && ioctl(number, PERF_EVENT_IOC_ID, &id) == 0 && id == expected ? number : -1;
}

}  // namespace ridgeline::probe
