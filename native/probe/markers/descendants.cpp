#include "probe/markers/descendants.hpp"

#include <algorithm>
#include <utility>

#include "perf/perf_event.hpp"
#include "probe/process.hpp"

extern "C" [[gnu::weak, gnu::visibility("default")]] int omp_in_parallel();

namespace ridgeline::probe {

/// A link in a list of threads. In a cover it also holds the thread's counters at START.
struct Member {
  Member* next = nullptr;
  Thread* thread = nullptr;
  Sample atStart;
  /// False for a thread that had been created but had not begun.
  bool sampled = false;
};

struct Cover {
  Cover* next = nullptr;
  Member* members = nullptr;
  /// Threads after this one were born inside the region.
  Thread* newest = nullptr;
};

namespace {

template <typename Link>
void push(Link*& list, Link* link) {
  link->next = std::exchange(list, link);
}

template <typename Link>
Link* pop(Link*& list) {
  return list != nullptr ? std::exchange(list, list->next) : nullptr;
}

bool descendsFrom(const Thread& thread, const Thread& ancestor) {
  if (ancestor.creator == nullptr) return true;
  const Thread* creator = thread.creator;
  while (creator != nullptr && creator->index > ancestor.index) creator = creator->creator;
  return creator == &ancestor;
}

/// Visits the opener's descendants that were created after `newest`, and returns the newest thread of all.
template <typename Visit>
Thread* visitNewer(const Thread& opener, Thread* newest, Visit visit) {
  while (Thread* thread = newest->next.load(std::memory_order_acquire)) {
    if (descendsFrom(*thread, opener)) visit(*thread);
    newest = thread;
  }
  return newest;
}

Member* enlist(Thread& opener, Member*& list, Thread& thread) {
  Member* member = pop(opener.team.spareMembers);
  if (member == nullptr) member = opener.process.makeWithSample<Member>();
  if (member == nullptr) return nullptr;
  member->thread = &thread;
  push(list, member);
  return member;
}

void updateTeam(Thread& opener) {
  Team& team = opener.team;
  team.newest = visitNewer(opener, team.newest != nullptr ? team.newest : &opener, [&](Thread& thread) {
    if (!thread.sampler.hasEnded()) enlist(opener, team.living, thread);
  });
  for (Member** link = &team.living; *link != nullptr;) {
    if ((*link)->thread->sampler.hasEnded()) {
      push(team.spareMembers, pop(*link));
    } else {
      link = &(*link)->next;
    }
  }
}

bool countsForItself(const Thread& thread, const Mark& mark) {
  const Mark* own = thread.marks.find(mark.hash, [&](const Mark& other) { return other.region == mark.region; });
  return own != nullptr && own->everStarted.load(std::memory_order_relaxed);
}

/// The times of a perf group also pass for a thread that merely wakes and sleeps again, which takes less than this.
constexpr std::uint64_t wakeUpNanoseconds = 50'000;

/// A thread can work without moving a hardware event: it does no FLOPs, or its core lacks the event.
bool stoodStill(const protocol::Plan& plan, const Sample& from, const Sample& to) {
  for (std::size_t slot = 0; slot < plan.counterCount; ++slot) {
    if (from.slots[slot] != to.slots[slot]) return false;
    if (!counters::isHardware(plan.counters[slot])) continue;
    const std::size_t enabled = enabledSlot(plan, plan.counters[slot].group);
    if (to.slots[enabled] > from.slots[enabled] + wakeUpNanoseconds) return false;
  }
  return from.health.failedCounters == 0 && to.health.failedCounters == 0;
}

protocol::TallyRecord* coveredTally(Thread& opener, Mark& mark, const Thread& thread) {
  if (const CoveredTally* known = mark.covered.find(thread.index)) return known->tally;
  Process& process = opener.process;
  protocol::TallyRecord* tally = process.addTally(mark.region->id, thread.index, opener.index);
  if (tally == nullptr) return nullptr;
  return process.insert(mark.covered, process.make<CoveredTally>(thread.index, tally)) != nullptr ? tally : nullptr;
}

/// Without `atStart`, the thread began inside the region.
void credit(Thread& opener, Mark& mark, Thread& thread, const Sample* atStart, std::uint64_t stopTime) {
  Sampler& sampler = thread.sampler;
  if (countsForItself(thread, mark) || !sampler.read(opener.scratch)) return;
  const Sample& from = atStart != nullptr ? *atStart : sampler.first();
  if (stoodStill(opener.process.plan(), from, opener.scratch)) return;
  protocol::TallyRecord* tally = coveredTally(opener, mark, thread);
  if (tally == nullptr) return;
  sampler.accumulate(from, opener.scratch, *tally);
  const std::uint64_t start = std::clamp(sampler.beginTime(), mark.startTime, stopTime);
  addInterval(*tally, start, std::max(start, sampler.clampToEnd(stopTime)));
}

}  // namespace

void openCover(Thread& opener, Mark& mark) {
  if (omp_in_parallel != nullptr && omp_in_parallel() != 0) return;
  Cover* cover = pop(opener.team.spareCovers);
  if (cover == nullptr) cover = opener.process.make<Cover>();
  if (cover == nullptr) return;
  updateTeam(opener);
  cover->newest = opener.team.newest;
  for (const Member* living = opener.team.living; living != nullptr; living = living->next) {
    if (countsForItself(*living->thread, mark)) continue;
    if (Member* member = enlist(opener, cover->members, *living->thread)) {
      member->sampled = member->thread->sampler.read(member->atStart);
    }
  }
  mark.cover = cover;
}

void closeCover(Thread& opener, Mark& mark, std::uint64_t stopTime) {
  Cover* cover = std::exchange(mark.cover, nullptr);
  if (cover == nullptr) return;
  while (Member* member = pop(cover->members)) {
    credit(opener, mark, *member->thread, member->sampled ? &member->atStart : nullptr, stopTime);
    push(opener.team.spareMembers, member);
  }
  visitNewer(opener, cover->newest, [&](Thread& thread) { credit(opener, mark, thread, nullptr, stopTime); });
  push(opener.team.spareCovers, cover);
}

}  // namespace ridgeline::probe
