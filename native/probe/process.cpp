#include "probe/process.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace ridgeline::probe {

Process::Process(const protocol::Plan& plan, Thread* forkedFrom, std::uint32_t mainSlot)
    : plan_(plan),
      pid_(getpid()),
      forkedFrom_(forkedFrom),
      switches_(forkedFrom != nullptr ? forkedFrom->process.switches_.load() : 0),
      slots_(plan.teamSize, mainSlot, arena_) {}

Process* Process::create(const protocol::Plan& plan, const char* directory, Thread* forkedFrom,
                         std::uint32_t mainSlot) {
  void* memory = Arena().makeArray<std::byte>(sizeof(Process));
  if (memory == nullptr) return nullptr;
  auto* process = new (memory) Process(plan, forkedFrom, mainSlot);
  if (!process->journal_.create(directory)) return nullptr;
  process->journal_.header().forked = forkedFrom != nullptr ? 1 : 0;
  return process;
}

void Process::place(Thread& thread, const ThreadKind& kind) {
  const protocol::SkipMask& mask = plan_.skipMask;
  const bool isSkipped = thread.index > 0 && thread.index <= mask.size() && mask[thread.index - 1];
  thread.role = isSkipped && takesSlot(kind.role) ? protocol::Role::skipped : kind.role;
  if (isHelperProcess()) thread.role = protocol::Role::helper;
  thread.lease = thread.index > 0 && takesSlot(thread.role) ? slots_.take(kind.pool) : SlotLease{slots_.mainSlot()};
  thread.record.role = thread.role;
  thread.record.slot = static_cast<std::uint16_t>(thread.lease.slot);
  auto& name = thread.record.library;
  std::copy_n(kind.library.begin(), std::min(kind.library.size(), name.size()), name.begin());
}

Thread* Process::addThread(Thread* creator, const ThreadKind& kind, void* (*routine)(void*)) {
  const std::size_t count = slotCount(plan_);
  auto* slots = checked(arena_.makeArray<std::uint64_t>((1 + ThreadCounters::storedSnapshots) * count));
  void* memory = checked(arena_.makeArray<std::byte>(sizeof(Thread)));
  if (slots == nullptr || memory == nullptr) return nullptr;

  const std::lock_guard lock(mutex_);
  protocol::ThreadRecord* record =
      journal_.append(protocol::ThreadRecord{.creator = creator != nullptr ? creator->index : 0});
  if (record == nullptr) return nullptr;
  const std::uint32_t index = threadCount_++;
  protocol::TallyRecord* lifetime = addTally(protocol::lifetimeRegion, index, index);
  if (lifetime == nullptr) return nullptr;
  const std::uint64_t identity =
      creator != nullptr ? creator->replayLog.identity().nextThread(reinterpret_cast<const void*>(routine)) : 0;
  auto* thread = new (memory) Thread{.process = *this,
                                     .index = index,
                                     .creator = creator,
                                     .record = *record,
                                     .lifetime = *lifetime,
                                     .counters{plan_, switches_, arena_, slots + count},
                                     .scratch{{slots, count}},
                                     .replayLog{replayLog_, identity, *record},
                                     .routine = routine};
  place(*thread, kind);
  if (lastThread_ == nullptr) {
    firstThread_ = thread;
  } else {
    lastThread_->next.store(thread, std::memory_order_release);
  }
  lastThread_ = thread;
  return thread;
}

Region* Process::findOrAddRegion(Name name, std::uint64_t hash) {
  if (name.length > protocol::maxNameLength) {
    journal_.report(protocol::Fault::longName);
    return nullptr;
  }
  const auto isNamed = [&](const Region& region) { return matches(name, region.name); };
  if (Region* known = regions_.find(hash, isNamed)) return known;

  const std::lock_guard lock(mutex_);
  if (Region* known = regions_.find(hash, isNamed)) return known;
  if (journal_.append(protocol::RegionRecord{}, {name.text, name.length}, 1) == nullptr) return nullptr;
  const std::uint32_t id = regionCount_++;
  char* text = checked(arena_.makeArray<char>(name.length + sizeof(std::uint64_t)));
  if (text == nullptr) return nullptr;
  std::memcpy(text, name.text, name.length);
  auto* region = make<Region>(hash, std::string_view(text, name.length), id, addSocketAccumulator(id));
  if (plan_.sampleLines) insert(numberedRegions_, make<NumberedRegion>(id, region));
  return insert(regions_, region);
}

const Region* Process::regionNumbered(std::uint32_t id) const {
  const NumberedRegion* found = numberedRegions_.find(id);
  return found != nullptr ? found->region : nullptr;
}

SocketAccumulator* Process::addSocketAccumulator(std::uint32_t region) {
  const std::size_t count = plan_.socketCounterCount;
  if (count == 0) return nullptr;
  auto* record = journal_.append(protocol::SocketsRecord{.region = region}, {}, count * sizeof(protocol::Total));
  auto* atStart = record != nullptr ? checked(arena_.makeArray<protocol::Total>(count)) : nullptr;
  return atStart != nullptr ? make<SocketAccumulator>(*record, std::span(atStart, count)) : nullptr;
}

void Process::switchSet() {
  if (plan_.setCount == 1) return;
  const KeepErrno keepErrno;
  journal_.header().switches = ++switches_;
  for (Thread* thread = firstThread_; thread != nullptr; thread = thread->next) thread->counters.enableCurrentSet();
}

protocol::TallyRecord* Process::addTally(std::uint32_t region, std::uint32_t thread, std::uint32_t opener) {
  return journal_.append(protocol::TallyRecord{.region = region, .thread = thread, .opener = opener}, {},
                         slotCount(plan_) * sizeof(std::uint64_t));
}

}  // namespace ridgeline::probe
