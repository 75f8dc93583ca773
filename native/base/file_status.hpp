#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include <cerrno>
#include <cstdint>

#include "base/clock.hpp"

namespace ridgeline {

/// What `statx` tells of a file. Times are in nanoseconds since 1970.
struct FileStatus {
  /// The errno, if there is no such file or it cannot be reached. The mode is then 0.
  int error = ENOENT;
  mode_t mode = 0;
  uid_t owner = 0;
  std::uint32_t links = 0;
  std::uint64_t device = 0;
  std::uint64_t inode = 0;
  std::int64_t bytes = 0;
  std::int64_t modified = 0;
  std::int64_t changed = 0;
  /// 0 on a file system that does not record it.
  std::int64_t born = 0;

  static FileStatus of(const char* path, int flags = AT_SYMLINK_NOFOLLOW, int directory = AT_FDCWD) {
    struct statx status{};
    if (statx(directory, path, flags, STATX_BASIC_STATS | STATX_BTIME, &status) != 0) return {.error = errno};
    const auto timeOf = [](const statx_timestamp& time) {
      return (time.tv_sec * static_cast<std::int64_t>(nanosecondsPerSecond)) + time.tv_nsec;
    };
    return {.error = 0,
            .mode = status.stx_mode,
            .owner = status.stx_uid,
            .links = status.stx_nlink,
            .device = makedev(status.stx_dev_major, status.stx_dev_minor),
            .inode = status.stx_ino,
            .bytes = static_cast<std::int64_t>(status.stx_size),
            .modified = timeOf(status.stx_mtime),
            .changed = timeOf(status.stx_ctime),
            .born = (status.stx_mask & STATX_BTIME) != 0 ? timeOf(status.stx_btime) : 0};
  }

  static FileStatus of(int descriptor) { return of("", AT_EMPTY_PATH, descriptor); }

  [[nodiscard]] bool exists() const { return error == 0; }
  [[nodiscard]] bool isFile() const { return S_ISREG(mode); }
  [[nodiscard]] bool isDirectory() const { return S_ISDIR(mode); }
  [[nodiscard]] bool isLink() const { return S_ISLNK(mode); }
};

}  // namespace ridgeline
