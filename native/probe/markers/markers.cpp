// What the markers do. A repeated START or STOP takes no lock, allocates nothing, and calls only the clock and the
// chosen counters.
#include <algorithm>
#include <climits>

#include "probe/clock.hpp"
#include "probe/counters/counter_client.hpp"
#include "probe/markers/readout.hpp"
#include "probe/threads/lifecycle.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Edge;

// The counters are read out of line, which keeps a pair without events short. Other threads are read outermost,
// then the sockets, and the clock innermost, to keep our own cost out of the region.

[[gnu::noinline]] void startCounters(Thread& thread, Mark& mark) {
  if (mark.region != nullptr) openCover(thread, mark);
  if (mark.sockets != nullptr) mark.sockets->enter();
  thread.sampler.readOwn(mark.atStart);
}

[[gnu::noinline]] void stopCounters(Thread& thread, Mark& mark, std::uint64_t stopTime) {
  thread.sampler.readOwn(thread.scratch);
  thread.sampler.accumulate(mark.atStart, thread.scratch, *mark.tally);
  if (mark.sockets != nullptr) mark.sockets->leave();
  closeCover(thread, mark, stopTime);
}

[[gnu::always_inline]] inline void enter(Thread& thread, Mark& mark) {
  if (mark.depth++ > 0) [[unlikely]] {
    return;
  }
  mark.tally->open = 1;
  mark.everStarted.store(true, std::memory_order_relaxed);
  if (!mark.atStart.slots.empty()) startCounters(thread, mark);
  mark.mpiTimeAtStart = thread.mpiTime;
  mark.startTime = now();
}

[[gnu::always_inline]] inline void leave(Thread& thread, Mark& mark) {
  if (--mark.depth > 0) [[unlikely]] {
    ++mark.innerCalls;
    return;
  }
  const std::uint64_t stopTime = now();
  if (!mark.atStart.slots.empty()) stopCounters(thread, mark, stopTime);
  protocol::TallyRecord& tally = *mark.tally;
  addInterval(tally, mark.startTime, stopTime);
  tally.mpiTime += thread.mpiTime - mark.mpiTimeAtStart;
  tally.calls += 1 + std::exchange(mark.innerCalls, 0);
  tally.open = 0;
}

Mark*& recentMark(Thread& thread, Name name) {
  const auto address = reinterpret_cast<std::uintptr_t>(name.text);
  return thread.recent[((address * 0x9e3779b97f4a7c15) >> 40U) % thread.recent.size()];
}

Mark* findMark(const Thread& thread, Name name) {
  const std::uint64_t hash = hashName(name);
  return thread.marks.find(hash, [&](const Mark& mark) { return matches(name, mark.name); });
}

int start(Name name, Origin origin);
int stop(Name name, Origin origin);

/// Times real START/STOP pairs on a mark that belongs to no region. It runs before the process's first region opens,
/// so it is in none, and a program that crashes has it too. The best batch is the one that nothing interrupted.
void measureMarkerCost(Thread& thread) {
  constexpr std::uint64_t batches = 6;
  constexpr std::uint64_t pairs = 8;
  constexpr const char* name = "padded\0";
  struct {
    protocol::TallyRecord tally;
    std::array<std::uint64_t, protocol::maxSlots> sums{};
  } unrecorded;
  std::array<std::uint64_t, protocol::maxSlots> slots{};
  Mark mark{.name = name, .tally = &unrecorded.tally, .atStart{{slots.data(), thread.scratch.slots.size()}}};
  mark.sockets = thread.process.addSocketMeter(protocol::lifetimeRegion);
  Mark*& recent = recentMark(thread, {name});
  recent = &mark;
  std::uint64_t best = UINT64_MAX;
  for (std::uint64_t batch = 0; batch < batches; ++batch) {
    const std::uint64_t before = now();
    for (std::uint64_t pair = 0; pair < pairs; ++pair) {
      start({name}, {});
      stop({name}, {});
    }
    best = std::min(best, now() - before);
  }
  recent = nullptr;
  thread.process.journal().header().markerCostPicoseconds = best * 1000 / pairs;
}

/// The calling thread, ready for markers.
[[gnu::noinline]] Thread* prepare() {
  Thread* thread = currentThread != nullptr ? currentThread : adoptCaller();
  if (thread == nullptr || thread->busy) return nullptr;
  Process& process = thread->process;
  if (process.plan().socketCounterCount > 0) borrowSocketCounters(process.plan(), runDirectory());
  if (process.plan().pass == protocol::Pass::timed && process.claimCalibration()) measureMarkerCost(*thread);
  return thread;
}

/// Keeps a signal handler's markers out while this thread's state is half changed.
class Busy {
 public:
  explicit Busy(Thread& thread) : thread_(thread) {
    thread_.busy = true;
    std::atomic_signal_fence(std::memory_order_seq_cst);
  }
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;
  ~Busy() {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    thread_.busy = false;
  }

 private:
  Thread& thread_;
};

Mark* addMark(Thread& thread, Name name) {
  Process& process = thread.process;
  const std::uint64_t hash = hashName(name);
  Region* region = process.findOrAddRegion(name, hash);
  protocol::TallyRecord* tally = region != nullptr ? process.addTally(region->id, thread.index, thread.index) : nullptr;
  Mark* mark = tally != nullptr ? process.makeWithSample<Mark>() : nullptr;
  if (mark == nullptr) return nullptr;
  mark->hash = hash;
  mark->name = region->name;
  mark->region = region;
  mark->tally = tally;
  mark->sockets = region->sockets;
  return process.insert(thread.marks, mark);
}

[[gnu::noinline]] Mark* findOrAddMark(Name name) {
  Thread* thread = prepare();
  if (thread == nullptr) return nullptr;
  const Busy busy(*thread);
  Mark* mark = findMark(*thread, name);
  if (mark == nullptr) mark = addMark(*thread, name);
  return recentMark(*thread, name) = mark;
}

/// Runs `action` on the caller's mark of this name.
template <typename Action>
[[gnu::always_inline]] inline int withMark(Name name, Action action) {
  if (name.text == nullptr) return -EINVAL;
  Thread* thread = currentThread;
  Mark* mark = thread != nullptr ? recentMark(*thread, name) : nullptr;
  if (mark == nullptr || !matchesPadded(name, mark->name)) [[unlikely]] {
    mark = findOrAddMark(name);
    thread = currentThread;
    if (mark == nullptr) return -EAGAIN;
  }
  if (thread->busy) [[unlikely]] {
    return -EAGAIN;
  }
  const Busy busy(*thread);
  return action(*thread, *mark);
}

[[gnu::always_inline]] inline void noteSite(Thread& thread, Mark& mark, Edge edge, Origin origin) {
  const auto depth = thread.stackBase - reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  const std::uint64_t hash = hashSite(origin, edge, depth);
  std::uint64_t& latest = mark.latestSite[static_cast<std::size_t>(edge)];
  if (latest == hash) [[likely]] {
    return;
  }
  latest = hash;
  if (mark.region != nullptr) thread.process.sites().note(*mark.region, edge, origin, hash);
}

/// The child of a fork may stop what its parent started. That call is the parent's to count, and no mistake.
[[gnu::cold]] bool stopsInheritedRegion(const Thread& thread, Name name) {
  for (const Thread* parent = thread.index == 0 ? thread.process.forkedFrom() : nullptr; parent != nullptr;
       parent = parent->index == 0 ? parent->process.forkedFrom() : nullptr) {
    Mark* inherited = findMark(*parent, name);
    if (inherited != nullptr && inherited->depth > 0) {
      --inherited->depth;
      return true;
    }
  }
  return false;
}

[[gnu::noinline]] int start(Name name, Origin origin) {
  return withMark(name, [&](Thread& thread, Mark& mark) {
    noteSite(thread, mark, Edge::start, origin);
    enter(thread, mark);
    return 0;
  });
}

[[gnu::noinline]] int stop(Name name, Origin origin) {
  return withMark(name, [&](Thread& thread, Mark& mark) {
    const bool matched = mark.depth > 0;
    if (matched) [[likely]] {
      leave(thread, mark);
    } else if (stopsInheritedRegion(thread, name)) {
      return 0;
    } else {
      ++mark.tally->unmatchedStops;
    }
    noteSite(thread, mark, Edge::stop, origin);
    return matched ? 0 : -EINVAL;
  });
}

/// A call that is open goes on, and counts in full when it stops.
int reset(Name name) {
  return withMark(name, [](Thread& thread, Mark& mark) {
    const std::size_t slots = thread.scratch.slots.size();
    clear(*mark.tally, slots);
    mark.covered.forEach([&](const CoveredTally& covered) { clear(*covered.tally, slots); });
    if (mark.sockets != nullptr) mark.sockets->reset();
    if (mark.work != nullptr) mark.work->amount = 0;
    return 0;
  });
}

int addWork(Name name, double amount, Name unit) {
  if (unit.text == nullptr) return -EINVAL;
  return withMark(name, [&](Thread& thread, Mark& mark) {
    if (mark.work == nullptr) {
      constexpr std::size_t longestUnit = 32;
      hashName(unit);
      const std::string_view text(unit.text, std::min(unit.length, longestUnit));
      mark.work = thread.process.journal().append(protocol::WorkRecord{.region = mark.region->id}, text, 1);
      if (mark.work == nullptr) return -ENOSPC;
    }
    mark.work->amount += amount;
    return 0;
  });
}

int get(Name name, double* events, int room, double* seconds, int* calls) {
  const Thread* thread = name.text != nullptr ? prepare() : nullptr;
  const Mark* mark = thread != nullptr ? findMark(*thread, name) : nullptr;
  if (mark == nullptr) return 0;
  *seconds = toSeconds(mark->tally->time);
  *calls = static_cast<int>(std::min<std::uint64_t>(mark->tally->calls, INT_MAX));
  int count = 0;
  for (const protocol::Event& event : currentEvents(thread->process)) {
    if (count < room) events[count++] = eventValue(thread->process.plan(), *mark->tally, event);
  }
  return count;
}

void initialise() {
  if (const Thread* thread = prepare()) thread->process.journal().header().initialised = 1;
}

void close() {
  if (Process* process = currentProcess()) process->journal().header().closed = 1;
}

int write(const char* path) {
  if (path == nullptr) return -EINVAL;
  const Process* process = currentProcess();
  // The counting pass must not overwrite the file with its distorted times.
  return process != nullptr && process->plan().pass == protocol::Pass::timed ? writeTotals(*process, path) : 0;
}

void nextSet() {
  if (const Thread* thread = prepare()) thread->process.switchSet();
}

void pinned(int cpu) {
  if (Thread* thread = adoptCaller()) {
    thread->record.cpu = cpu;
    thread->record.pinned = 1;
  }
}

constexpr Calls calls{
    .prepare = initialise,
    .close = close,
    .declare = [](Name name) { return withMark(name, [](Thread&, Mark&) { return 0; }); },
    .start = start,
    .stop = stop,
    .reset = reset,
    .get = get,
    .write = write,
    .pinned = pinned,
    .nextSet = nextSet,
    .addWork = addWork,
};

}  // namespace

/// Null outside a run.
RIDGELINE_EXPORT const Calls* ridgeline_probe_calls() { return currentProcess() != nullptr ? &calls : nullptr; }

}  // namespace ridgeline::probe
