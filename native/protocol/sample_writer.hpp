// Adds up samples in a file of samples.hpp. The file holds a call tree, so its size depends on the code that ran and
// not on how long it ran.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <new>
#include <span>
#include <string_view>

#include "protocol/sample_file.hpp"

namespace ridgeline::protocol {

/// What one sample stands for. All times are in nanoseconds.
struct Sample {
  /// When it was taken, on CLOCK_MONOTONIC.
  std::uint64_t time = 0;
  /// From `SampleWriter::text`.
  std::uint32_t region = noIndex;
  std::uint64_t user = 0;
  std::uint64_t kernel = 0;
  std::uint64_t blocked = 0;
};

/// What a `SampleWriter` keeps for one thread. It has every sample at first. Each time that it is full, it drops every
/// other one, and goes on at half the rate.
class ThreadHistory {
 public:
  explicit ThreadHistory(std::uint32_t thread) : thread_(thread) {}

 private:
  friend class SampleWriter;

  SampleHistoryEntry& entry(std::size_t index) {
    return records_[index / SampleHistoryRecord::length]->entries[index % SampleHistoryRecord::length];
  }

  void thin() {
    for (std::size_t index = 0; index < count_; ++index) {
      entry(index) = 2 * index < count_ ? entry(2 * index) : SampleHistoryEntry{};
    }
    count_ /= 2;
    stride_ *= 2;
  }

  std::uint32_t thread_;
  std::array<SampleHistoryRecord*, 128> records_{};
  std::size_t recordCount_ = 0;
  std::size_t count_ = 0;
  std::uint64_t stride_ = 1;
  std::uint64_t seen_ = 0;
};

/// Threads may use one writer at the same time, each with its own `ThreadHistory`, and from a signal handler that no
/// other handler interrupts. A path that is known already takes no lock. Any call may change errno.
class SampleWriter {
 public:
  static constexpr std::size_t usualLimit = std::size_t{32} << 20U;

  /// `limit` is the most bytes that the records may take.
  explicit SampleWriter(std::size_t limit = usualLimit) : limit_(limit) {}

  /// Nothing else may be called unless this has succeeded. `stamp` tells the files of one process apart.
  [[nodiscard]] bool create(std::string_view directory, std::int32_t pid, std::uint64_t stamp) {
    return file_.create(directory, pid, stamp);
  }

  SamplesHeader& header() { return file_.header(); }

  /// The number of a path or a name, or `noIndex` if there is no room for it.
  std::uint32_t text(std::string_view letters) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : letters) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    const Entry* entry =
        findOrAdd(texts_, {hash, static_cast<std::uint32_t>(letters.size())}, limit_, [&](Entry& made) {
          auto* record = file_.begin<TextRecord>(SampleRecordKind::text, letters.size() + 1);
          if (record == nullptr) return false;
          SampleFile::copy(letters, reinterpret_cast<char*>(record + 1));
          made.number = textCount_++;
          return true;
        });
    return entry != nullptr ? entry->number : noIndex;
  }

  /// `frames` has the innermost first. Once the file has no room for new paths, a sample goes to the deepest of its
  /// callers that is known. The last quarter of the file is kept for such samples.
  void add(ThreadHistory& history, std::span<const SampledFrame> frames, const Sample& sample) {
    Entry* node = nullptr;
    for (std::size_t index = frames.size(); index-- > 0;) {
      Entry* child = childOf(node, frames[index]);
      if (child == nullptr) break;
      node = child;
    }
    TimeRecord* record = node != nullptr ? timeOf(*node, history.thread_, sample) : nullptr;
    if (record == nullptr) {
      ++std::atomic_ref(header().lost);
      return;
    }
    record->user += sample.user;
    record->kernel += sample.kernel;
    record->blocked += sample.blocked;
    record->last = sample.time;
    record->userSamples += sample.user > 0 ? 1 : 0;
    ++record->samples;
    remember(history, {sample.time, node->number});
  }

  /// Each call appends a record, so the caller adds up the samples of an instruction first.
  void addEvents(std::uint32_t counter, const SampledFrame& instruction, std::uint64_t amount) {
    if (instruction.file == noIndex) return;
    whileLocked([&] {
      auto* record = file_.begin<EventsRecord>(SampleRecordKind::events);
      if (record != nullptr) *record = {record->header, counter, instruction, amount};
    });
  }

 private:
  struct Key {
    std::uint64_t wide = 0;
    std::uint32_t narrow = 0;
  };

  struct Entry;
  /// A binary tree that branches on the bits of its keys' hashes. It needs no balancing, so no entry ever moves.
  using Tree = std::atomic<Entry*>;

  /// A text, a node or a time.
  struct Entry {
    std::uint64_t wide = 0;
    std::uint32_t narrow = 0;
    std::uint32_t number = 0;
    std::array<Tree, 2> branches{};
    Tree children = nullptr;
    Tree times = nullptr;
    TimeRecord* record = nullptr;
  };

  /// The entry for the key, or else the empty link at which it belongs.
  static Tree& linkOf(Tree& tree, Key key, Entry*& entry) {
    Tree* link = &tree;
    for (std::uint64_t hash = (key.wide ^ (key.narrow * 0xd6e8feb86659fd93)) * 0x9e3779b97f4a7c15;; hash <<= 1U) {
      entry = link->load(std::memory_order_acquire);
      if (entry == nullptr || (entry->wide == key.wide && entry->narrow == key.narrow)) return *link;
      link = &entry->branches[hash >> 63U];
    }
  }

  /// Runs `append` under the lock. It gives up in the end, since the holder may be a thread of lower priority that
  /// waits for this CPU.
  template <typename Append>
  void whileLocked(Append append) {
    constexpr int mostTries = 2000;
    for (int tries = 0; isLocked_.exchange(true, std::memory_order_acquire); ++tries) {
      if (tries == mostTries) return;
      syscall(SYS_sched_yield);
    }
    append();
    file_.commit();
    isLocked_.store(false, std::memory_order_release);
  }

  /// `write` appends the record of a new entry, and says whether it could.
  template <typename Write>
  Entry* findOrAdd(Tree& tree, Key key, std::size_t limit, Write write) {
    Entry* entry = nullptr;
    linkOf(tree, key, entry);
    if (entry != nullptr || used_.load(std::memory_order_relaxed) >= limit) return entry;
    whileLocked([&] {
      Tree& link = linkOf(tree, key, entry);
      if (entry != nullptr || (index_.room() < sizeof(Entry) && !index_.grow())) return;
      auto* made = new (index_.take(sizeof(Entry))) Entry{.wide = key.wide, .narrow = key.narrow};
      const bool isWritten = write(*made);
      used_.store(isWritten ? file_.used() : limit_, std::memory_order_relaxed);
      if (!isWritten) return;
      link.store(made, std::memory_order_release);
      entry = made;
    });
    return entry;
  }

  [[nodiscard]] std::size_t limitOfPaths() const { return limit_ / 4 * 3; }

  Entry* childOf(Entry* parent, const SampledFrame& frame) {
    if (frame.file == noIndex) return nullptr;
    const Key key{(std::uint64_t{frame.file} << 32U) | frame.position, frame.function};
    return findOrAdd(parent != nullptr ? parent->children : roots_, key, limitOfPaths(), [&](Entry& made) {
      auto* record = file_.begin<NodeRecord>(SampleRecordKind::node);
      if (record == nullptr) return false;
      record->parent = parent != nullptr ? parent->number : noIndex;
      record->frame = frame;
      made.number = nodeCount_++;
      return true;
    });
  }

  TimeRecord* timeOf(Entry& node, std::uint32_t thread, const Sample& sample) {
    const Entry* entry = findOrAdd(node.times, {thread, sample.region}, limit_, [&](Entry& made) {
      made.record = file_.begin<TimeRecord>(SampleRecordKind::time);
      if (made.record == nullptr) return false;
      made.record->thread = thread;
      made.record->node = node.number;
      made.record->region = sample.region;
      made.record->first = sample.time;
      return true;
    });
    return entry != nullptr ? entry->record : nullptr;
  }

  bool extend(ThreadHistory& history) {
    if (history.recordCount_ == history.records_.size() || used_.load(std::memory_order_relaxed) >= limitOfPaths()) {
      return false;
    }
    SampleHistoryRecord* record = nullptr;
    whileLocked([&] {
      record = file_.begin<SampleHistoryRecord>(SampleRecordKind::history);
      used_.store(record != nullptr ? file_.used() : limit_, std::memory_order_relaxed);
    });
    if (record == nullptr) return false;
    record->thread = history.thread_;
    history.records_[history.recordCount_++] = record;
    return true;
  }

  void remember(ThreadHistory& history, SampleHistoryEntry entry) {
    if (history.seen_++ % history.stride_ != 0) return;
    if (history.count_ == history.recordCount_ * SampleHistoryRecord::length && !extend(history)) {
      if (history.count_ == 0) return;
      history.thin();
    }
    history.entry(history.count_++) = entry;
  }

  std::size_t limit_;
  std::atomic<std::size_t> used_ = 0;
  Tree texts_ = nullptr;
  Tree roots_ = nullptr;

  // The lock guards the rest.
  std::atomic<bool> isLocked_ = false;
  SampleFile file_;
  Chunks index_;
  std::uint32_t textCount_ = 0;
  std::uint32_t nodeCount_ = 0;
};

}  // namespace ridgeline::protocol
