#pragma once

#include <csignal>

#include "programs/rank/job.hpp"

namespace ridgeline::rank {

/// Does what the job asks of this rank, and reports it. The watched signals are blocked, and the program gets
/// `programMask`. Returns the program's status as a shell would give it.
int runRank(const Job& job, const sigset_t& programMask);

}  // namespace ridgeline::rank
