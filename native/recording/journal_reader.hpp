#pragma once

#include <string_view>

#include "recording/event_set.hpp"

namespace ridgeline::recording {

/// Reads one process's journal. The program could have written anything over it, so every size and number is checked;
/// what comes before any damage is kept, and the damage is one of the process's faults.
Process readJournal(std::string_view bytes, const EventSet& events, symbols::Symboliser& symboliser);

}  // namespace ridgeline::recording
