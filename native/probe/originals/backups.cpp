#include "probe/originals/backups.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <cinttypes>
#include <cstdio>

#include "base/file_copy.hpp"

namespace ridgeline::probe {
namespace {

/// Any run may copy this much, which takes some tens of milliseconds.
constexpr std::uint64_t freeCopyBytes = std::uint64_t{64} << 20;
/// Beyond that it earns a byte in this time. At 1 GB/s, copying then takes half a percent of the run.
constexpr std::uint64_t nanosecondsPerCopyByte = 200;
constexpr std::uint64_t mostCopyBytes = std::uint64_t{4} << 30;

/// Takes `bytes` from a budget that all processes share.
bool spend(std::atomic<std::uint64_t>& spent, std::uint64_t bytes, std::uint64_t budget) {
  if (spent.fetch_add(bytes) + bytes <= budget) return true;
  spent -= bytes;
  return false;
}

/// The program may need the room itself, so what is kept takes at most a quarter of it.
std::uint64_t roomIn(const char* directory) { return static_cast<std::uint64_t>(freeBytes(directory)) / 4; }

bool mayCopy(std::uint64_t bytes) {
  protocol::InodeTable& table = *inodeTable();
  const auto elapsed = static_cast<std::uint64_t>(std::max<std::int64_t>(protocol::timeOfDay() - table.start, 0));
  const std::uint64_t earned = freeCopyBytes + (elapsed / nanosecondsPerCopyByte);
  return spend(table.copiedBytes, bytes, std::min({earned, mostCopyBytes, roomIn(replayDirectory())}));
}

/// Going past the limit would raise SIGXFSZ.
bool isWithinSizeLimit(std::uint64_t bytes) {
  rlimit limit{};
  return getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes <= limit.rlim_cur;
}

/// The name is unique among the hosts of a job too, by the nanosecond of their start.
const char* nameIn(const Draft& draft, const char* directory) {
  protocol::InodeTable& table = *inodeTable();
  std::snprintf(draft->other.data(), draft->other.size(), "%s/original-%" PRIx64 "-%" PRIu64, directory,
                static_cast<std::uint64_t>(table.start), table.keptFiles++);
  return draft->other.data();
}

/// Makes a new file in the directory and has `fill` write it.
template <typename Fill>
bool keepIn(const Draft& draft, const char* directory, Fill fill) {
  if (*directory == '\0') return false;
  const Descriptor copy = Descriptor::open(nameIn(draft, directory), O_WRONLY | O_CREAT | O_EXCL);
  if (copy && fill(copy)) return true;
  if (copy) syscall(SYS_unlinkat, AT_FDCWD, draft->other.data(), 0);
  draft->other[0] = '\0';
  return false;
}

/// Closing any descriptor of a file releases the POSIX locks that the process has on it.
bool isLocked(const Descriptor& file) {
  struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 0, .l_len = 0, .l_pid = 0};
  return syscall(SYS_fcntl, file.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace

void backUpByLink(const Draft& draft, const FileStatus& status) {
  if (!spend(inodeTable()->linkedBytes, static_cast<std::uint64_t>(status.bytes), roomIn(draft->path.data()))) return;
  for (const char* directory : {replayDirectory(), linksDirectory()}) {
    if (*directory == '\0' ||
        syscall(SYS_linkat, AT_FDCWD, draft->path.data(), AT_FDCWD, nameIn(draft, directory), 0) != 0)
      continue;
    draft->record.isHardLink = 1;
    return;
  }
  draft->other[0] = '\0';
}

void backUpByCopy(const Draft& draft, const FileStatus& status) {
  const auto bytes = static_cast<std::uint64_t>(status.bytes);
  if (bytes == 0 || !isWithinSizeLimit(bytes)) return;
  Descriptor original = Descriptor::open(draft->path.data(), O_RDONLY | O_NONBLOCK);
  if (!original) return;
  const auto share = [&](const Descriptor& copy) { return reflink(original, copy); };
  const auto copyAll = [&](const Descriptor& copy) {
    if (share(copy)) return true;
    // Another process may have begun to write meanwhile.
    return mayCopy(bytes) && copyBytes(original, copy, status.bytes) &&
           FileStatus::of(original.get()).modified == status.modified;
  };
  if (!keepIn(draft, replayDirectory(), copyAll)) keepIn(draft, linksDirectory(), share);
  if (isLocked(original)) original.release();
}

void backUpMemory(const Draft& draft, std::span<const std::byte> memory) {
  if (!isWithinSizeLimit(memory.size()) || !mayCopy(memory.size())) return;
  keepIn(draft, replayDirectory(), [memory](const Descriptor& copy) {
    return syscall(SYS_write, copy.get(), memory.data(), memory.size()) == static_cast<long>(memory.size());
  });
}

}  // namespace ridgeline::probe
