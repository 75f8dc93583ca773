// libridgeline-spawn-guard.so, which is preloaded into a rank that runs in the sandbox. The MPI launcher is outside the
// sandbox, and so would be the processes that it started for the rank. These functions have the tracer end the run.
#include <unistd.h>

#include "protocol/sandbox_report.hpp"

// NOLINTBEGIN(readability-identifier-naming): the MPI standard chose the names.
#define RIDGELINE_GUARD(name) \
  extern "C" [[gnu::visibility("default")]] long name() { return syscall(ridgeline::protocol::spawnRequestCall); }

RIDGELINE_GUARD(MPI_Comm_spawn)
RIDGELINE_GUARD(MPI_Comm_spawn_multiple)
RIDGELINE_GUARD(PMPI_Comm_spawn)
RIDGELINE_GUARD(PMPI_Comm_spawn_multiple)
// NOLINTEND(readability-identifier-naming)
