#include "counting/cache/lockstep.hpp"

#include <linux/futex.h>

#include <cerrno>
#include <climits>
#include <ctime>
#include <mutex>

namespace ridgeline::counting {
namespace {

/// Short enough that one turn moves little of a shared cache, long enough to pay for a context switch.
constexpr std::uint64_t accessesPerTurn = 32768;

/// How long a round may stand still. It must outlast a time slice that a busy host gives to another program.
constexpr timespec timeout{.tv_sec = 0, .tv_nsec = 50'000'000};

}  // namespace

void Lockstep::advance(Membership& membership, std::uint64_t accesses) {
  std::unique_lock guard(lock_);
  if (membership.generation_ != generation_) {
    membership.generation_ = generation_;
    ++members_;
  }
  membership.accesses_ += accesses;
  if (membership.accesses_ < accessesPerTurn) return;
  membership.accesses_ = 0;

  const std::uint32_t round = round_;
  const bool last = ++waiting_ == members_;
  if (last) startRound();
  guard.unlock();
  if (last) {
    // A thread that has been woken, but has had no CPU yet, is no member. Let it in.
    kernel(SYS_sched_yield);
  } else {
    waitForOthers(round);
  }
}

void Lockstep::leave(Membership& membership) {
  const std::scoped_lock guard(lock_);
  if (membership.generation_ != generation_) return;
  membership.generation_ = 0;
  if (--members_ == waiting_) startRound();
}

void Lockstep::afterFork() {
  lock_.unlock();
  dropAllMembers();
}

void Lockstep::waitForOthers(std::uint32_t round) {
  for (std::uint32_t seenWaiting = 0; round_ == round;) {
    if (kernel(SYS_futex, &round_, FUTEX_WAIT_PRIVATE, round, &timeout) != -ETIMEDOUT) continue;
    const std::scoped_lock guard(lock_);
    if (round_ == round && waiting_ == seenWaiting) dropAllMembers();
    seenWaiting = waiting_;
  }
}

void Lockstep::startRound() {
  ++round_;
  if (waiting_ > 0) kernel(SYS_futex, &round_, FUTEX_WAKE_PRIVATE, INT_MAX);
  waiting_ = 0;
}

void Lockstep::dropAllMembers() {
  ++generation_;
  members_ = 0;
  startRound();
}

}  // namespace ridgeline::counting
