#pragma once

#include <sys/ioctl.h>
#include <sys/statvfs.h>

#include <cerrno>
#include <cstdint>

#include "base/descriptor.hpp"

namespace ridgeline {

/// Lets `target` share the blocks of `source`, which takes no time and no room. Btrfs, XFS and ZFS can.
inline bool reflink(const Descriptor& source, const Descriptor& target) {
  // FICLONE. <linux/fs.h> clashes with libc's headers.
  return syscall(SYS_ioctl, target.get(), _IOW(0x94, 9, int), source.get()) == 0;
}

/// Copies the first `bytes` of `source` to where `target` stands.
inline bool copyBytes(const Descriptor& source, const Descriptor& target, std::int64_t bytes) {
  for (off_t offset = 0; offset < bytes;) {
    const long copied = syscall(SYS_sendfile, target.get(), source.get(), &offset, bytes - offset);
    if (copied == 0 || (copied < 0 && errno != EINTR)) return false;
  }
  return true;
}

/// On the file system of `path`.
inline std::int64_t freeBytes(const char* path) {
  struct statvfs system{};
  return statvfs(path, &system) == 0 ? static_cast<std::int64_t>(system.f_bavail * system.f_frsize) : 0;
}

}  // namespace ridgeline
