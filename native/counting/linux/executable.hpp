// What the kernel tells a process about its main program.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ridgeline::counting {

struct Executable {
  std::uintptr_t entryPoint = 0;
  std::size_t pageBytes = 0;
  /// Go links its runtime into the program, and that runtime reads the time-stamp counter for its own purposes.
  bool hasGoRuntime = false;
};

/// `environment` is the one that the process started with.
Executable describeExecutable(char** environment);

}  // namespace ridgeline::counting
