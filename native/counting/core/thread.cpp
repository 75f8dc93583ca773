#include "counting/core/thread.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

namespace ridgeline::counting {

Thread::Thread(Storage& storage, Hierarchy* hierarchy, std::uint32_t slot)
    : counterTable_(storage.counters), hierarchy_(hierarchy), trace_(storage.trace), pending_(trace_.entries.data()) {
  trace_.cursor = trace_.entries.data();
  trace_.limit = &trace_.entries[TraceBuffer::batch];
  if (hierarchy != nullptr) traffic_.emplace(*hierarchy, slot);
}

Coverage Thread::read(Counts& counts) {
  const std::scoped_lock guard(lock_);
  accumulate();
  if (traffic_) traffic_->markerPassed();
  counts = counts_;
  return coverage_;
}

void Thread::takeProfile(Counts& totals, std::vector<ProfileRecord>& records) {
  const std::scoped_lock guard(lock_);
  accumulate();
  for (std::size_t index = 0; index < totals.values.size(); ++index) {
    totals.values[index] += counts_.values[index] - profiled_.values[index];
  }
  profiled_ = counts_;
  counterTable_.takeProfile(records);
  if (traffic_) traffic_->takeProfile(records);
}

void Thread::drainTrace() {
  auto accesses = static_cast<std::uint64_t>(trace_.cursor - trace_.entries.data());
  {
    const std::scoped_lock guard(lock_);
    if (!pinned_) traffic_->place(hierarchy_->scheduler().occupy(placement_));
    // An entry may stand for several accesses.
    accesses = std::max(accesses, simulatePending());
    pending_ = trace_.cursor = trace_.entries.data();
  }
  hierarchy_->lockstep().advance(membership_, accesses);
}

void Thread::trace(const TraceEntry& entry) {
  if (trace_.cursor >= trace_.limit) drainTrace();
  *trace_.cursor = entry;
  std::atomic_ref(trace_.cursor).store(trace_.cursor + 1, std::memory_order_release);
}

void Thread::pause() {
  if (hierarchy_ == nullptr) return;
  hierarchy_->lockstep().leave(membership_);
  hierarchy_->scheduler().vacate(placement_);
  // Whoever runs next should find these accesses in the shared caches.
  const std::scoped_lock guard(lock_);
  simulatePending();
}

void Thread::idle() {
  if (std::exchange(idleAt_, trace_.cursor) == trace_.cursor) pause();
}

void Thread::place(std::uint32_t slot) {
  const std::scoped_lock guard(lock_);
  simulatePending();
  pinned_ = true;
  if (traffic_) traffic_->place(slot);
}

void Thread::countOne(Count count) {
  const std::scoped_lock guard(lock_);
  ++counts_[count];
}

bool Thread::reserve() {
  int expected = vacant;
  if (!owner_.compare_exchange_strong(expected, reserved)) return false;
  coverage_ = Coverage::complete;
  pinned_ = false;
  return true;
}

void Thread::accumulate() {
  counterTable_.accumulate(counts_);
  simulatePending();
}

std::uint64_t Thread::simulatePending() {
  const TraceEntry* end = std::atomic_ref(trace_.cursor).load(std::memory_order_acquire);
  const TraceEntry* begin = std::exchange(pending_, end);
  // A block that a signal interrupted may set the cursor back when it resumes.
  return traffic_ && begin < end ? traffic_->simulate({begin, end}, counts_) : 0;
}

}  // namespace ridgeline::counting
