#pragma once

#include "probe/replay/own_code.hpp"
#include "probe/threads/lifecycle.hpp"

namespace ridgeline::probe {

/// The calling thread, if the values that the code at `caller` gets are recorded or replayed.
inline Thread* replayedThread(const void* caller) {
  // A library's constructor may note its start time, or take a seed, before ours has run.
  if (currentThread == nullptr && isOwnCode(caller)) startEarly();
  Thread* thread = currentThread;
  return thread != nullptr && thread->replayLog.mode() != protocol::Replay::off && isOwnCode(caller) ? thread : nullptr;
}

}  // namespace ridgeline::probe
