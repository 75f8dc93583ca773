#include "programs/launch/sandbox/files/scratch_limit.hpp"

#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <algorithm>
#include <filesystem>

#include "base/file_copy.hpp"
#include "programs/launch/sandbox/report.hpp"

namespace ridgeline::sandbox {
namespace {

constexpr std::int64_t mebibyte = std::int64_t{1} << 20;
constexpr std::int64_t largestLimit = std::int64_t{16} << 30;

std::int64_t limitFor(const std::string& directory, std::int64_t free) {
  const std::int64_t limit = std::min(free / 2, largestLimit);
  struct statfs system{};
  if (statfs(directory.c_str(), &system) != 0 || system.f_type != TMPFS_MAGIC) return limit;
  return std::min(limit, sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 4);
}

}  // namespace

ScratchLimit::ScratchLimit(std::string directory)
    : directory_(std::move(directory)),
      freeAtStart_(freeBytes(directory_.c_str())),
      limit_(limitFor(directory_, freeAtStart_)) {}

bool ScratchLimit::hasRoomFor(std::int64_t bytes) const {
  const std::int64_t freeAfterwards = freeBytes(directory_.c_str()) - bytes;
  if (freeAtStart_ - freeAfterwards <= limit_) return true;
  // The space may have gone to other programs. Only then is it worth the time to add up our own files.
  return freeAfterwards > freeAtStart_ / 2 && usedBytes() + bytes <= limit_;
}

void ScratchLimit::requireRoomFor(std::int64_t bytes) const {
  if (!hasRoomFor(bytes)) throw Blocked{Block::scratchFull, std::to_string(limit_ / mebibyte) + " MiB"};
}

std::int64_t ScratchLimit::usedBytes() const {
  namespace fs = std::filesystem;
  std::int64_t bytes = 0;
  std::error_code error;
  fs::recursive_directory_iterator file(directory_, fs::directory_options::skip_permission_denied, error);
  for (; !error && file != end(file); file.increment(error)) {
    if (struct stat status{}; lstat(file->path().c_str(), &status) == 0) bytes += status.st_blocks * S_BLKSIZE;
  }
  return bytes;
}

}  // namespace ridgeline::sandbox
