#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

namespace ridgeline::probe {

/// The clock values that one process read. The timed pass keeps them in memory, so that a read costs no system call,
/// and saves them when the process ends. The counting pass maps that file. Nothing here locks or allocates, because
/// programs read clocks in signal handlers.
class ClockLog {
 public:
  struct Entry {
    std::uint64_t nanoseconds;
    /// The clock, and the place in the code that read it. Never 0.
    std::uint32_t site;
    /// A coarse clock gives the same value many times in a row.
    std::uint32_t reads;
  };

  /// One page of one thread's entries.
  struct Chunk {
    std::uint64_t thread;
    std::uint64_t count;
    std::array<Entry, 255> entries;
  };

  enum class Mode : std::uint8_t { off, record, replay };

  /// Takes the directory from the environment; without one, the mode stays `off`. `parent` is set after a fork.
  void begin(Mode mode, const char* program, const ClockLog* parent);
  [[nodiscard]] Mode mode() const { return mode_; }
  /// Before a fork: children are told apart by their order.
  void countFork() { ++forks_; }

  /// Null once the log is full.
  Chunk* addChunk(std::uint32_t thread);
  /// May be repeated, as after an exec that failed.
  void save();

  /// What the same process saved in the timed pass. Empty if it saved nothing.
  std::span<const Chunk> recorded();

 private:
  /// 32 MiB, or two million reads. Pages that are never written cost nothing.
  static constexpr std::size_t maxChunks = 8192;

  void load();

  Mode mode_ = Mode::off;
  /// The same in both passes. Processes that share it, such as two runs of one program, go by their order.
  std::uint64_t key_ = 0;
  std::atomic<std::uint32_t> forks_ = 0;
  std::atomic<Chunk*> chunks_ = nullptr;
  std::atomic<std::size_t> chunkCount_ = 0;
  int ordinal_ = -1;
  std::atomic<bool> loadClaimed_ = false;
  std::atomic<bool> loaded_ = false;
};

}  // namespace ridgeline::probe
