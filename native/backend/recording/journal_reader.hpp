#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "backend/recording/event_set.hpp"

namespace ridgeline::recording {

/// Whether the process was killed before its journal had a whole header, and so before any code of its own had run.
bool wasNeverBegun(std::string_view bytes);

/// Reads one process's journal. The program could have written anything over it, so every size and number is checked;
/// what comes before any damage is kept, and the damage is one of the process's faults.
Process readJournal(std::string_view bytes, const EventSet& events, symbols::Symboliser& symboliser);

/// Adds the names of the marked regions that the process used. This costs a small part of `readJournal`'s time and
/// memory.
void addRegionNames(std::string_view bytes, std::unordered_set<std::string>& names);

}  // namespace ridgeline::recording
