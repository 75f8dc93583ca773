#include "probe/counters/socket_accumulator.hpp"

#include <algorithm>

#include "probe/clock.hpp"
#include "probe/counters/counter_client.hpp"
#include "probe/counters/snapshot.hpp"
#include "probe/guards.hpp"

namespace ridgeline::probe {

void SocketAccumulator::enter() {
  ++threadsInside_;
  settle();
}

void SocketAccumulator::leave() {
  --threadsInside_;
  settle();
}

void SocketAccumulator::reset() {
  resetWanted_ = true;
  settle();
}

void SocketAccumulator::settle() {
  const KeepErrno keepErrno;
  const auto isBehind = [&] { return isOpen_ != (threadsInside_ > 0); };
  while ((isBehind() || resetWanted_) && !inUse_.exchange(true)) {
    if (resetWanted_.exchange(false)) {
      record_ = {.header = record_.header, .region = record_.region};
      std::ranges::fill(sums(), protocol::Total{});
    }
    if (isBehind()) {
      isOpen_ ? close() : open();
      isOpen_ = !isOpen_;
    }
    inUse_ = false;
  }
}

// Each interval is timed from its first read to its first read, so that it is as long as each counter's.

void SocketAccumulator::open() {
  startTime_ = now();
  startHealth_ = {};
  for (std::size_t index = 0; index < atStart_.size(); ++index)
    atStart_[index] = readSocketCounter(index, startHealth_);
}

void SocketAccumulator::close() {
  const std::uint64_t stopTime = now();
  merge(record_.health, startHealth_);
  for (std::size_t index = 0; index < atStart_.size(); ++index) {
    sums()[index] = sums()[index] + (readSocketCounter(index, record_.health) - atStart_[index]);
  }
  addInterval(record_, startTime_, stopTime);
}

std::span<protocol::Total> SocketAccumulator::sums() const {
  return {reinterpret_cast<protocol::Total*>(&record_ + 1), atStart_.size()};
}

}  // namespace ridgeline::probe
