// Keeps the contents of a file that the run is about to lose, within bounds that leave its time and its disk to it.
//
// Each function puts the path of what it made into the draft's `other`, and leaves that empty if it made nothing.
#pragma once

#include <span>

#include "probe/originals/history.hpp"

namespace ridgeline::probe {

/// For a file that is about to lose its name. The link costs no time, and is made only while there is plenty of room.
void backUpByLink(const Draft& draft, const FileStatus& status);

/// A reflink where the file system has them, or else a copy within the budget.
void backUpByCopy(const Draft& draft, const FileStatus& status);

void backUpMemory(const Draft& draft, std::span<const std::byte> memory);

}  // namespace ridgeline::probe
