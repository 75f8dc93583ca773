#include "probe/counters/thread_counters.hpp"

#include <sched.h>

#include "probe/clock.hpp"
#include "protocol/counting/gate.hpp"

#pragma weak ridgeline_counting_attach
#pragma weak ridgeline_counting_place
#pragma weak ridgeline_counting_read

namespace ridgeline::probe {

static_assert(counting::countNames.size() <= protocol::maxCounters);

Sampler::Sampler(const protocol::Plan& plan, const Turn& turn, Arena& arena, std::uint64_t* slots)
    : plan_(plan),
      turn_(turn),
      arena_(arena),
      first_{{slots, slotCount(plan)}},
      last_{{slots + slotCount(plan), slotCount(plan)}},
      quiet_(plan, {{slots + (2 * slotCount(plan)), slotCount(plan)}}) {}

void Sampler::begin(std::uint32_t pinSlot) {
  if (plan_.pass == protocol::Pass::counting) {
    if (ridgeline_counting_attach != nullptr) counted_ = ridgeline_counting_attach();
    // Without a pin list or a modelled machine, the engine knows better which threads work.
    if (ridgeline_counting_place != nullptr && plan_.teamSize > 0) ridgeline_counting_place(pinSlot);
  } else {
    accounting_.attach();
    perf_.open(plan_, arena_, turn_);
  }
  readSources(Reader::ownThread, first_);
  beginTime_ = now();
  phase_ = Phase::running;
  // A switch that came before this thread was running has passed it by.
  if (plan_.setCount > 1) followTurn();
}

void Sampler::end() {
  endTime_ = now();
  readSources(Reader::ownThread, last_);
  phase_ = Phase::ended;
  while (readers_ != 0) sched_yield();
  perf_.close();
}

void Sampler::readOwn(Sample& sample) {
  if (hasEnded()) {
    copy(last_, sample);
    return;
  }
  if (quiet_.extend(sample)) return;
  if (!readSources(Reader::ownMarker, sample)) {
    // Programs that close every descriptor mostly do so once, early on. Only the regions open just then are lost.
    const KeepErrno keepErrno;
    perf_.close();
    perf_.open(plan_, arena_, turn_);
    readSources(Reader::ownThread, sample);
  }
  quiet_.begin(sample);
}

bool Sampler::read(Sample& sample) {
  ++readers_;
  const Phase phase = phase_;
  if (phase == Phase::running) readSources(Reader::otherThread, sample);
  if (phase == Phase::ended) copy(last_, sample);
  --readers_;
  return phase != Phase::unborn;
}

void Sampler::followTurn() {
  whileRunning([&] { perf_.follow(plan_, turn_); });
}

bool Sampler::readSources(Reader reader, Sample& sample) const {
  sample.health = {};
  if (plan_.pass == protocol::Pass::counting) {
    readEngine(sample);
    return true;
  }
  const KeepErrno keepErrno;
  accounting_.read(plan_, reader != Reader::otherThread, sample);
  return perf_.read(plan_, reader == Reader::ownMarker, sample);
}

void Sampler::readEngine(Sample& sample) const {
  counting::Counts counts;
  const counting::Coverage coverage = ridgeline_counting_read != nullptr ? ridgeline_counting_read(counted_, &counts)
                                                                         : counting::Coverage::engineAbsent;
  for (std::size_t slot = 0; slot < sample.slots.size() && slot < counts.values.size(); ++slot) {
    sample.slots[slot] = counts.values[slot];
  }
  if (coverage != counting::Coverage::complete) {
    fail(sample.health, protocol::allCounters, protocol::Trouble::coverage, static_cast<int>(coverage));
  }
}

void Sampler::accumulate(const Sample& from, const Sample& to, protocol::TallyRecord& tally) const {
  std::uint64_t* sums = sumsOf(tally);
  for (std::size_t slot = 0; slot < to.slots.size(); ++slot) sums[slot] += to.slots[slot] - from.slots[slot];
  merge(tally.health, from.health);
  merge(tally.health, to.health);
  if (from.epoch != to.epoch) fail(tally.health, perfCounters(plan_), protocol::Trouble::descriptorClosed);
}

}  // namespace ridgeline::probe
