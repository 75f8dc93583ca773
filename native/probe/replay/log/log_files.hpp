// Which file of the replay directory belongs to which process.
#pragma once

#include <cstdint>

#include "base/descriptor.hpp"

namespace ridgeline::probe {

/// Takes the replay directory from the environment, which the program may clear later. False if there is none.
bool findReplayDirectory();

/// For a process that began with an exec. Creates an empty log, and returns its name, or 0.
std::uint64_t createProgramLog();

/// The name that `createProgramLog` gave this process in the first run, or 0. Several runs replay one directory, so
/// the logs that this run has taken are noted in its own.
std::uint64_t claimProgramLog(const char* runDirectory);

Descriptor openLog(std::uint64_t name, int flags);

}  // namespace ridgeline::probe
