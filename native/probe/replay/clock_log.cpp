#include "probe/replay/clock_log.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/descriptor.hpp"
#include "probe/guards.hpp"
#include "probe/region.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {
namespace {

// Copied, because the program may clear its environment.
std::array<char, PATH_MAX> directory;

std::uint64_t mix(std::uint64_t key, std::uint64_t value) { return (key ^ value) * 0x9e3779b97f4a7c15; }

std::uint64_t keyOf(const char* program) {
  Name path{program};
  std::uint64_t key = hashName(path);
  for (const char* variable : {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK", "SLURM_PROCID"}) {
    Name rank{std::getenv(variable)};
    if (rank.text != nullptr) key = mix(key, hashName(rank));
  }
  return key;
}

Descriptor openFile(std::uint64_t key, int ordinal, const char* suffix, int flags) {
  std::array<char, PATH_MAX + NAME_MAX> path{};
  std::snprintf(path.data(), path.size(), "%s/%" PRIx64 "-%d.%s", directory.data(), key, ordinal, suffix);
  return Descriptor::open(path.data(), flags);
}

/// Creates the first file of that key that does not exist yet. Returns its ordinal, or -1.
int claim(std::uint64_t key, const char* suffix) {
  for (int ordinal = 0;; ++ordinal) {
    if (openFile(key, ordinal, suffix, O_WRONLY | O_CREAT | O_EXCL)) return ordinal;
    if (errno != EEXIST) return -1;
  }
}

}  // namespace

void ClockLog::begin(Mode mode, const char* program, const ClockLog* parent) {
  if (parent == nullptr) {
    const char* variable = secure_getenv(protocol::replayVariable);
    if (variable != nullptr) std::strncpy(directory.data(), variable, directory.size() - 1);
  }
  if (directory[0] == '\0') return;
  mode_ = mode;
  key_ = parent != nullptr ? mix(parent->key_, parent->forks_) : keyOf(program);
}

ClockLog::Chunk* ClockLog::addChunk(std::uint32_t thread) {
  if (chunkCount_ >= maxChunks) return nullptr;
  if (chunks_ == nullptr) {
    const KeepErrno keepErrno;
    constexpr std::size_t bytes = maxChunks * sizeof(Chunk);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) {
      if (chunks_ == nullptr) chunkCount_ = maxChunks;
      return nullptr;
    }
    // A huge page would make one read of the clock wait while 2 MiB are cleared.
    madvise(memory, bytes, MADV_NOHUGEPAGE);
    Chunk* none = nullptr;
    if (!chunks_.compare_exchange_strong(none, static_cast<Chunk*>(memory))) munmap(memory, bytes);
  }
  const std::size_t index = chunkCount_++;
  if (index >= maxChunks) return nullptr;
  chunks_[index].thread = thread;
  return &chunks_[index];
}

void ClockLog::save() {
  if (mode_ != Mode::record || chunks_ == nullptr) return;
  const KeepErrno keepErrno;
  if (ordinal_ < 0) ordinal_ = claim(key_, "clocks");
  // Going past this limit would raise SIGXFSZ. Whatever is not written makes the replay run out, which is reported.
  rlimit limit{};
  if (ordinal_ < 0 || getrlimit(RLIMIT_FSIZE, &limit) != 0) return;
  const std::size_t bytes =
      std::min<std::size_t>(std::min(chunkCount_.load(), maxChunks) * sizeof(Chunk), limit.rlim_cur);
  if (const Descriptor file = openFile(key_, ordinal_, "clocks", O_WRONLY); file && bytes > 0) {
    syscall(SYS_write, file.get(), chunks_.load(), bytes);
  }
}

std::span<const ClockLog::Chunk> ClockLog::recorded() {
  if (!loaded_ && !loadClaimed_.exchange(true)) {
    load();
    loaded_ = true;
  }
  while (!loaded_) sched_yield();
  return {chunks_.load(), chunkCount_};
}

void ClockLog::load() {
  const KeepErrno keepErrno;
  const Descriptor file = openFile(key_, claim(key_, "taken"), "clocks", O_RDONLY);
  struct stat status{};
  if (!file || fstat(file.get(), &status) != 0) return;
  const auto bytes = static_cast<std::size_t>(status.st_size);
  void* memory = mmap(nullptr, bytes, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (memory == MAP_FAILED) return;
  chunks_ = static_cast<Chunk*>(memory);
  chunkCount_ = bytes / sizeof(Chunk);
}

}  // namespace ridgeline::probe
