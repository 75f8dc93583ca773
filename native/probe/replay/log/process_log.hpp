#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

#include "protocol/plan.hpp"

namespace ridgeline::probe {

/// The clock values and seeds of one process. The first run writes them to a mapped file, so that a value costs no
/// system call and outlasts a crash. Later runs map a private copy of that file. Nothing here locks or allocates,
/// because programs read clocks in signal handlers. The mappings last as long as the process.
class ProcessLog {
 public:
  struct Entry {
    /// Nanoseconds, or up to eight random bytes.
    std::uint64_t value;
    /// The kind of value, and the place in the code that asked for it. Never 0.
    std::uint32_t site;
    /// A coarse clock gives the same value many times in a row.
    std::uint16_t reads;
    /// Only in a later run's copy, on the first entry of a site: a thread has taken that site's values.
    std::uint16_t isTaken;
  };

  /// One page of one thread's entries.
  struct Chunk {
    std::uint64_t thread;
    std::uint64_t count;
    std::array<Entry, 255> entries;
  };

  /// After an exec. Without a replay directory, the mode stays `off`.
  void begin(protocol::Replay mode, const char* runDirectory);
  /// After a fork. `fork` tells this child from the others of its parent.
  void begin(const ProcessLog& parent, std::uint64_t fork);

  [[nodiscard]] protocol::Replay mode() const { return mode_; }

  /// Null once the log is full.
  Chunk* addChunk(std::uint64_t thread);

  /// The process is about to end or to be replaced. Gives back the disk space that the log did not need, or writes what
  /// had none. It may be repeated, as after an exec that failed.
  void finish();

  /// What the same process recorded in the first run.
  [[nodiscard]] std::span<Chunk> recorded() const { return recorded_; }
  /// Whether that process had more values than its log kept.
  [[nodiscard]] bool hasOverflowed() const { return hasOverflowed_; }

 private:
  struct Usage {
    std::uint32_t used;
    std::uint32_t capacity;
  };

  /// The file's first page. The child of a bare `clone` shares it with its parent, so it too stays inside the file.
  struct Header {
    std::atomic<Usage> chunks;
  };

  void create();
  void load();

  protocol::Replay mode_ = protocol::Replay::off;
  std::uint64_t name_ = 0;
  /// The header lies in place of the first chunk.
  Chunk* pages_ = nullptr;
  Header* header_ = nullptr;
  /// This many bytes are mapped from the file. The rest is ordinary memory until `finish`.
  std::size_t reservedBytes_ = 0;
  std::span<Chunk> recorded_;
  bool hasOverflowed_ = true;
};

}  // namespace ridgeline::probe
