#include "probe/replay/log/process_log.hpp"

#include <linux/magic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/statfs.h>

#include <algorithm>
#include <new>

#include "probe/guards.hpp"
#include "probe/replay/log/identity.hpp"
#include "probe/replay/log/log_files.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Replay;

/// Two million entries.
constexpr std::size_t logBytes = std::size_t{32} * 1024 * 1024;
/// A multiple of every page size.
constexpr std::size_t smallestReservation = std::size_t{256} * 1024;
/// Other libraries' destructors, and other threads, may still read clocks after `finish`.
constexpr std::uint32_t spareChunks = 4;

/// Going past this limit would raise SIGXFSZ.
std::size_t largestFile() {
  rlimit limit{};
  return getrlimit(RLIMIT_FSIZE, &limit) == 0 ? std::min<std::size_t>(limit.rlim_cur, logBytes) : 0;
}

/// A local disk reserves blocks without writing them. In memory or over a network, a large reservation would be slow,
/// and so would each page's first store.
std::size_t affordableBytes(const Descriptor& file) {
  struct statfs disk{};
  if (fstatfs(file.get(), &disk) != 0) return smallestReservation;
  const auto type = static_cast<std::uint32_t>(disk.f_type);
  const bool isLocalDisk =
      type == EXT4_SUPER_MAGIC || type == XFS_SUPER_MAGIC || type == BTRFS_SUPER_MAGIC || type == OVERLAYFS_SUPER_MAGIC;
  // The program may need the space, and may have hundreds of processes.
  const bool hasRoom = disk.f_bavail * static_cast<std::size_t>(disk.f_bsize) / 256 >= logBytes;
  return isLocalDisk && hasRoom ? logBytes : smallestReservation;
}

/// Takes the blocks now, because a store to a mapped hole on a full disk raises SIGBUS. Returns the bytes that it got.
std::size_t reserve(const Descriptor& file) {
  const std::size_t wanted = affordableBytes(file);
  const std::size_t allowed = largestFile();
  if (wanted <= allowed && syscall(SYS_fallocate, file.get(), 0, off_t{0}, wanted) == 0) return wanted;
  // Where the file system cannot reserve blocks, libc writes to each.
  const bool hasSmallest = smallestReservation <= allowed && posix_fallocate(file.get(), 0, smallestReservation) == 0;
  return hasSmallest ? smallestReservation : 0;
}

}  // namespace

void ProcessLog::begin(Replay mode, const char* runDirectory) {
  if (mode == Replay::off || !findReplayDirectory()) return;
  mode_ = mode;
  name_ = mode == Replay::record ? createProgramLog() : claimProgramLog(runDirectory);
  if (name_ != 0) mode == Replay::record ? create() : load();
}

void ProcessLog::begin(const ProcessLog& parent, std::uint64_t fork) {
  mode_ = parent.mode_;
  if (parent.name_ == 0) return;
  name_ = combineHashes(parent.name_, fork);
  mode_ == Replay::record ? create() : load();
}

void ProcessLog::create() {
  const Descriptor file = openLog(name_, O_RDWR | O_CREAT);
  if (!file) return;
  constexpr int access = PROT_READ | PROT_WRITE;
  void* memory = mmap(nullptr, logBytes, access, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) return;
  reservedBytes_ = reserve(file);
  if (reservedBytes_ > 0 && mmap(memory, reservedBytes_, access, MAP_SHARED | MAP_FIXED, file.get(), 0) == MAP_FAILED) {
    munmap(memory, logBytes);
    return;
  }
  // Reading ahead, or a huge page, would make one read of the clock wait while megabytes are cleared.
  madvise(memory, logBytes, MADV_RANDOM);
  madvise(memory, logBytes, MADV_NOHUGEPAGE);
  pages_ = static_cast<Chunk*>(memory);
  header_ = new (memory) Header{Usage{1, logBytes / sizeof(Chunk)}};
}

void ProcessLog::load() {
  const Descriptor file = openLog(name_, O_RDONLY);
  const long bytes = file ? syscall(SYS_lseek, file.get(), off_t{0}, SEEK_END) : 0;
  if (bytes < static_cast<long>(sizeof(Chunk))) return;
  const auto size = static_cast<std::size_t>(bytes);
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE, file.get(), 0);
  if (memory == MAP_FAILED) return;
  const Usage usage = static_cast<Header*>(memory)->chunks;
  hasOverflowed_ = usage.used >= usage.capacity || usage.used > size / sizeof(Chunk);
  recorded_ = {static_cast<Chunk*>(memory) + 1, std::clamp<std::size_t>(usage.used, 1, size / sizeof(Chunk)) - 1};
}

ProcessLog::Chunk* ProcessLog::addChunk(std::uint64_t thread) {
  if (header_ == nullptr) return nullptr;
  Usage usage = header_->chunks;
  do {
    if (usage.used >= usage.capacity) return nullptr;
  } while (!header_->chunks.compare_exchange_weak(usage, {usage.used + 1, usage.capacity}));
  pages_[usage.used].thread = thread;
  return &pages_[usage.used];
}

void ProcessLog::finish() {
  if (header_ == nullptr) return;
  const KeepErrno keepErrno;
  // The capacity falls first, so that no thread can take a chunk that is cut off the file.
  Usage usage = header_->chunks;
  std::uint32_t capacity = 0;
  do {
    capacity = std::min(usage.used + spareChunks, usage.capacity);
  } while (!header_->chunks.compare_exchange_weak(usage, {usage.used, capacity}));

  const Descriptor file = openLog(name_, O_WRONLY);
  const std::size_t keptBytes = capacity * sizeof(Chunk);
  if (keptBytes < reservedBytes_) syscall(SYS_ftruncate, file.get(), keptBytes);
  // Whatever is not written makes the replay run out, which is reported.
  if (const std::size_t end = std::min(keptBytes, largestFile()); end > reservedBytes_) {
    syscall(SYS_pwrite64, file.get(), pages_ + (reservedBytes_ / sizeof(Chunk)), end - reservedBytes_, reservedBytes_);
  }
}

}  // namespace ridgeline::probe
