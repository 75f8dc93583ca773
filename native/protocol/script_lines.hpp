// How the counting pass learns which of a script's lines to count.
#pragma once

namespace ridgeline::protocol {

/// Entries such as `+12:heat.py/`, one after the other. They have no directories, because the server knows the files by
/// other paths than a host or an isolated build does. server/analysis/scripts/counted-lines.ts writes them.
inline constexpr const char* scriptLinesVariable = "RIDGELINE_SCRIPT_LINES";

/// Begins the entry of a line that is counted. Any other line only tells how far the program had come when tracing
/// ended.
inline constexpr char countedLinePrefix = '+';

}  // namespace ridgeline::protocol
