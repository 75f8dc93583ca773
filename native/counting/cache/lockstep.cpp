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
constexpr timespec patience{.tv_sec = 0, .tv_nsec = 50'000'000};

}  // namespace

void Turns::advance(Seat& seat, std::uint64_t accesses) {
  std::unique_lock guard(lock_);
  if (seat.sitting_ != sitting_) {
    seat.sitting_ = sitting_;
    ++seated_;
  }
  seat.accesses_ += accesses;
  if (seat.accesses_ < accessesPerTurn) return;
  seat.accesses_ = 0;

  const std::uint32_t round = round_;
  const bool last = ++waiting_ == seated_;
  if (last) startRound();
  guard.unlock();
  if (last) {
    // A thread that has been woken, but has had no CPU yet, is not seated. Let it in.
    kernel(SYS_sched_yield);
  } else {
    waitForOthers(round);
  }
}

void Turns::leave(Seat& seat) {
  const std::scoped_lock guard(lock_);
  if (seat.sitting_ != sitting_) return;
  seat.sitting_ = 0;
  if (--seated_ == waiting_) startRound();
}

void Turns::afterFork() {
  lock_.unlock();
  clearSeats();
}

void Turns::waitForOthers(std::uint32_t round) {
  for (std::uint32_t seenWaiting = 0; round_ == round;) {
    if (kernel(SYS_futex, &round_, FUTEX_WAIT_PRIVATE, round, &patience) != -ETIMEDOUT) continue;
    const std::scoped_lock guard(lock_);
    if (round_ == round && waiting_ == seenWaiting) clearSeats();
    seenWaiting = waiting_;
  }
}

void Turns::startRound() {
  ++round_;
  if (waiting_ > 0) kernel(SYS_futex, &round_, FUTEX_WAKE_PRIVATE, INT_MAX);
  waiting_ = 0;
}

void Turns::clearSeats() {
  ++sitting_;
  seated_ = 0;
  startRound();
}

}  // namespace ridgeline::counting
