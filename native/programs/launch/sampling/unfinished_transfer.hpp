// A stop by ptrace acts on a system call as a signal does, so a call that moves many bytes returns early.
#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <deque>

namespace ridgeline::launch {

struct SystemCall {
  std::uint64_t number = 0;
  std::array<std::uint64_t, 6> arguments{};
  /// How many bytes it is to move. Only the results of `restOfTransfer` have this.
  std::uint64_t bytes = 0;
};

/// Returns the calls that move what `call` has left after `done` bytes. There are none for a call that may be short
/// anyway, such as a read from a pipe.
std::deque<SystemCall> restOfTransfer(pid_t task, const SystemCall& call, std::uint64_t done);

}  // namespace ridgeline::launch
