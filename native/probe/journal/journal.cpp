#include "probe/journal/journal.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <cstring>
#include <mutex>

#include "base/descriptor.hpp"
#include "probe/arena.hpp"
#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

// Multiples of every page size. The smallest chunk holds the largest record.
constexpr std::size_t smallestChunk = std::size_t{64} * 1024;
constexpr std::size_t largestChunk = std::size_t{4} * 1024 * 1024;

/// Takes the blocks now, because a store to a mapped hole on a full disk raises SIGBUS. Returns an errno.
int reserve(const Descriptor& file, std::size_t offset, std::size_t length) {
  // Going past this limit would raise SIGXFSZ.
  rlimit limit{};
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && offset + length > limit.rlim_cur) return EFBIG;
  int error = EINTR;
  while (error == EINTR) error = posix_fallocate(file.get(), static_cast<off_t>(offset), static_cast<off_t>(length));
  return error;
}

/// A new name takes no room on a full disk. libc's `rename` would be recorded as a change that the program made.
void markUnwritten(const char* path) {
  std::array<char, PATH_MAX> marked{};
  if (std::snprintf(marked.data(), marked.size(), "%s%s", path, protocol::unwrittenSuffix) >= PATH_MAX) return;
  syscall(SYS_renameat2, AT_FDCWD, path, AT_FDCWD, marked.data(), 0);
}

}  // namespace

bool Journal::create(const char* directory) {
  protocol::JournalHeader header{
      .magic = 0, .startTime = now(), .pid = getpid(), .rank = protocol::rankOfThisProcess()};
  // An exec keeps the pid, so the time is part of the name.
  const int length = std::snprintf(path_.data(), path_.size(), "%s/%d-%" PRIu64 "%s", directory, header.pid,
                                   header.startTime, protocol::journalSuffix);
  if (length < 0 || static_cast<std::size_t>(length) >= path_.size()) return false;
  if (!Descriptor::open(path_.data(), O_RDWR | O_CREAT | O_EXCL)) return false;
  if (!grow()) {
    markUnwritten(path_.data());
    return false;
  }
  if (readlink("/proc/self/exe", header.program.data(), header.program.size() - 1) < 0) {
    std::strncpy(header.program.data(), program_invocation_name, header.program.size() - 1);
  }
  header_ = new (free_.data()) protocol::JournalHeader(header);
  // The process may be killed in the middle of that copy, so the magic number comes last.
  std::atomic_ref(header_->magic).store(protocol::JournalHeader::currentMagic, std::memory_order_release);
  free_ = free_.subspan(sizeof header);
  return true;
}

void Journal::report(protocol::Fault fault) {
  std::atomic_ref(header_->faults).fetch_or(1U << static_cast<unsigned>(fault));
}

void* Journal::appendBytes(std::span<const std::byte> record, std::string_view text, std::size_t zeros) {
  const std::size_t wanted = record.size() + text.size() + zeros;
  const KeepErrno keepErrno;
  const std::lock_guard lock(mutex_);
  if (wanted + cacheLine > free_.size() && !grow()) {
    header_->storageError = errno;
    report(protocol::Fault::storage);
    return nullptr;
  }
  // Each record ends on a cache line, so that two threads' tallies never share one.
  const std::size_t offset = fileSize_ - free_.size();
  const std::size_t size = roundUp(offset + wanted, cacheLine) - offset;
  std::byte* start = free_.data();
  std::memcpy(start, record.data(), record.size());
  if (!text.empty()) std::memcpy(start + record.size(), text.data(), text.size());
  reinterpret_cast<protocol::RecordHeader*>(start)->size = static_cast<std::uint32_t>(size);
  // The first store to a page faults. That belongs here, not in the first call of a region.
  if (zeros > 0) start[size - 1] = std::byte{0};
  free_ = free_.subspan(size);
  std::atomic_ref(header_->used).store(offset + size, std::memory_order_release);
  return start;
}

/// Maps one more chunk. Earlier ones stay where they are, because threads hold pointers into them.
bool Journal::grow() {
  const std::size_t length = std::clamp(fileSize_, smallestChunk, largestChunk);
  const Descriptor file = Descriptor::open(path_.data(), O_RDWR);
  if (!file) return false;
  if (const int error = reserve(file, fileSize_, length); error != 0) {
    errno = error;
    return false;
  }
  void* chunk = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), static_cast<off_t>(fileSize_));
  if (chunk == MAP_FAILED) return false;
  if (!free_.empty()) new (free_.data()) protocol::RecordHeader{.size = static_cast<std::uint32_t>(free_.size())};
  free_ = {static_cast<std::byte*>(chunk), length};
  fileSize_ += length;
  return true;
}

}  // namespace ridgeline::probe
