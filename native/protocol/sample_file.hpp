// The storage under a `SampleWriter`. A signal handler may use all of it, so it makes only raw system calls: a
// sanitizer may stand in front of any other function of libc, and the signal may have interrupted that sanitizer.
#pragma once

#include <sys/mman.h>
#include <sys/resource.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstddef>
#include <span>
#include <string_view>

#include "base/descriptor.hpp"
#include "protocol/samples.hpp"

namespace ridgeline::protocol {

/// Memory that is mapped a chunk at a time. Earlier chunks stay where they are, because threads hold pointers into
/// them.
class Chunks {
 public:
  /// A multiple of every page size.
  static constexpr std::size_t smallest = std::size_t{64} << 10U;

  Chunks() = default;
  Chunks(const Chunks&) = delete;
  Chunks& operator=(const Chunks&) = delete;
  ~Chunks() {
    for (std::size_t index = 0; index < count_; ++index) syscall(SYS_munmap, starts_[index], lengthOf(index));
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t room() const { return free_.size(); }
  [[nodiscard]] std::size_t nextLength() const { return lengthOf(count_); }

  /// Maps the next part of `file`, or zeros if that is -1.
  bool grow(int file = -1) {
    if (count_ == starts_.size()) return false;
    const long flags = file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED;
    const long start =
        syscall(SYS_mmap, nullptr, nextLength(), long{PROT_READ | PROT_WRITE}, flags, long{file}, file < 0 ? 0 : size_);
    if (start == -1) return false;
    free_ = {reinterpret_cast<std::byte*>(start), nextLength()};
    size_ += free_.size();
    starts_[count_++] = free_.data();
    return true;
  }

  /// There must be room.
  void* take(std::size_t bytes) {
    void* start = free_.data();
    free_ = free_.subspan(bytes);
    return start;
  }

 private:
  static constexpr std::size_t lengthOf(std::size_t index) { return smallest << (index < 8 ? index / 2 : 4); }

  std::array<void*, 96> starts_;
  std::size_t count_ = 0;
  std::size_t size_ = 0;
  std::span<std::byte> free_;
};

/// A mapped file of samples, so that a crash or a kill loses none. Like the journal, it keeps no descriptor, and never
/// takes a pointer or a bound from the file. One thread at a time may append.
class SampleFile {
 public:
  static constexpr std::size_t largestRecord = std::size_t{32} << 10U;

  /// `stamp` tells the files of one process apart. On failure, the file is left empty.
  [[nodiscard]] bool create(std::string_view directory, std::int32_t pid, std::uint64_t stamp) {
    constexpr std::size_t longestName = 64;
    if (directory.size() + longestName > path_.size()) return false;
    char* end = copy(directory, path_.data());
    end = copyDigits(static_cast<std::uint64_t>(pid), copy("/", end));
    end = copyDigits(stamp, copy("-", end));
    *copy(samplesSuffix, end) = '\0';
    if (!Descriptor::open(path_.data(), O_RDWR | O_CREAT | O_EXCL) || !grow()) return false;
    header_ = static_cast<SamplesHeader*>(chunks_.take(sizeof(SamplesHeader)));
    header_->used = sizeof(SamplesHeader);
    header_->pid = pid;
    // The process may be killed at any moment, so the magic number comes last.
    std::atomic_ref(header_->magic).store(SamplesHeader::expectedMagic, std::memory_order_release);
    return true;
  }

  SamplesHeader& header() { return *header_; }
  [[nodiscard]] std::size_t used() const { return chunks_.size() - chunks_.room(); }

  /// A record of zeros but for its header, or null if the file cannot grow. It counts once `commit` has been called.
  template <typename Record>
  Record* begin(SampleRecordKind kind, std::size_t trailer = 0) {
    constexpr std::size_t alignment = 8;
    const std::size_t size = (sizeof(Record) + trailer + alignment - 1) / alignment * alignment;
    if (size > largestRecord) return nullptr;
    if (size > chunks_.room()) {
      if (chunks_.room() > 0) place(SampleRecordKind::padding, chunks_.room());
      if (!grow()) return nullptr;
    }
    return static_cast<Record*>(place(kind, size));
  }

  void commit() { std::atomic_ref(header_->used).store(used(), std::memory_order_release); }

  /// Returns the end of the copy.
  static char* copy(std::string_view text, char* target) {
    for (const char letter : text) *target++ = letter;
    return target;
  }

 private:
  static char* copyDigits(std::uint64_t number, char* target) {
    std::uint64_t unit = 1;
    while (number / unit >= 10) unit *= 10;
    for (; unit > 0; unit /= 10) *target++ = static_cast<char>('0' + (number / unit % 10));
    return target;
  }

  void* place(SampleRecordKind kind, std::size_t size) {
    auto* header = static_cast<SampleRecordHeader*>(chunks_.take(size));
    header->kind = kind;
    header->size = static_cast<std::uint16_t>(size);
    return header;
  }

  bool grow() {
    const std::size_t end = chunks_.size() + chunks_.nextLength();
    // Going past this limit would raise SIGXFSZ.
    if (rlimit limit{}; syscall(SYS_prlimit64, 0, RLIMIT_FSIZE, nullptr, &limit) == 0 && end > limit.rlim_cur) {
      return false;
    }
    const Descriptor file = Descriptor::open(path_.data(), O_RDWR);
    if (!file) return false;
    // The blocks are taken now, because a store to a mapped hole on a full disk raises SIGBUS.
    const bool isLonger = syscall(SYS_fallocate, file.get(), 0, chunks_.size(), chunks_.nextLength()) == 0 ||
                          (errno == EOPNOTSUPP && syscall(SYS_ftruncate, file.get(), end) == 0);
    return isLonger && chunks_.grow(file.get());
  }

  std::array<char, PATH_MAX> path_;
  Chunks chunks_;
  SamplesHeader* header_ = nullptr;
};

}  // namespace ridgeline::protocol
