// The id of a clock of CPU time is the complement of a process's or a thread's id, with three more bits below it.
#pragma once

namespace ridgeline::sandbox {

inline constexpr unsigned cpuClockBit = 1U << 31U;
inline constexpr unsigned threadClockBit = 4;
inline constexpr unsigned clockKindBits = 3;

}  // namespace ridgeline::sandbox
