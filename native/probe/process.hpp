#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

#include "probe/annotations/names.hpp"
#include "probe/arena.hpp"
#include "probe/journal/journal.hpp"
#include "probe/journal/sites.hpp"
#include "probe/threads/thread.hpp"
#include "probe/threads/thread_kind.hpp"

namespace ridgeline::probe {

/// What the threads of one process share. The child of a fork makes a new one, so it inherits no held lock.
/// Whatever returns null here has already reported a fault in the journal.
class Process {
 public:
  /// Null if there is no memory for it or no journal.
  static Process* create(const protocol::Plan& plan, const char* directory, Thread* forkedFrom, std::uint32_t mainSlot);

  [[nodiscard]] const protocol::Plan& plan() const { return plan_; }
  [[nodiscard]] pid_t pid() const { return pid_; }
  Journal& journal() { return journal_; }
  ProcessLog& replayLog() { return replayLog_; }
  Sites& sites() { return sites_; }
  AnnotationNames& annotationNames() { return annotationNames_; }
  /// The main thread; the others follow by `Thread::next`.
  [[nodiscard]] Thread* firstThread() const { return firstThread_; }
  /// The parent's thread, as it was at the fork that made this process.
  [[nodiscard]] Thread* forkedFrom() const { return forkedFrom_; }
  /// Returns true to one caller only, which is to measure the markers' cost.
  bool claimCalibration() { return !calibrated_.load(std::memory_order_relaxed) && !calibrated_.exchange(true); }

  /// The set of events that counts now.
  [[nodiscard]] std::size_t currentSet() const { return switches_ % plan_.setCount; }
  void switchSet();

  Thread* addThread(Thread* creator, const ThreadKind& kind = {}, void* (*routine)(void*) = nullptr);
  /// The name's length must be known.
  Region* findOrAddRegion(Name name, std::uint64_t hash);
  /// Only where the plan asks for samples. It takes no lock.
  [[nodiscard]] const Region* regionNumbered(std::uint32_t id) const;
  protocol::TallyRecord* addTally(std::uint32_t region, std::uint32_t thread, std::uint32_t opener);

  /// Null, too, if the plan has no socket counters.
  SocketAccumulator* addSocketAccumulator(std::uint32_t region);

  template <typename Type, typename... Arguments>
  Type* make(Arguments&&... arguments) {
    return checked(arena_.make<Type>(std::forward<Arguments>(arguments)...));
  }

  /// For types with a snapshot `atStart`.
  template <typename Type>
  Type* makeWithSnapshot() {
    const std::size_t count = slotCount(plan_);
    auto* slots = count > 0 ? checked(arena_.makeArray<std::uint64_t>(count)) : nullptr;
    Type* made = count == 0 || slots != nullptr ? make<Type>() : nullptr;
    if (made != nullptr) made->atStart.slots = {slots, count};
    return made;
  }

  /// Returns the entry, which may be null already.
  template <typename Entry>
  Entry* insert(Table<Entry>& table, Entry* entry) {
    return checked(entry != nullptr && table.insert(*entry, arena_) ? entry : nullptr);
  }

 private:
  /// The hash is the region's id.
  struct NumberedRegion {
    std::uint64_t hash;
    const Region* region;
  };

  Process(const protocol::Plan& plan, Thread* forkedFrom, std::uint32_t mainSlot);

  void place(Thread& thread, const ThreadKind& kind);

  template <typename Type>
  Type* checked(Type* made) {
    if (made == nullptr) journal_.report(protocol::Fault::memory);
    return made;
  }

  const protocol::Plan& plan_;
  pid_t pid_;
  Thread* forkedFrom_;
  Arena arena_;
  Journal journal_;
  ProcessLog replayLog_;
  Sites sites_{*this};
  AnnotationNames annotationNames_;
  SwitchCount switches_;
  std::atomic<bool> calibrated_ = false;

  /// Held while a thread or a region is added, so that their numbers follow the order of their records.
  Mutex mutex_;
  PinSlots slots_;
  Table<Region> regions_;
  Table<NumberedRegion> numberedRegions_;
  std::uint32_t regionCount_ = 0;
  std::uint32_t threadCount_ = 0;
  Thread* firstThread_ = nullptr;
  Thread* lastThread_ = nullptr;
};

}  // namespace ridgeline::probe
