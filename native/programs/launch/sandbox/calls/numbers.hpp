// System calls that are newer than the oldest headers that we build with. Their numbers are the same everywhere.
#pragma once

namespace ridgeline::sandbox {

/// A program must cope with a kernel that has no call from this one on, and the sandbox acts as such a kernel. That
/// covers clone3, openat2, io_uring and pidfds.
inline constexpr long firstRecentCall = 424;

inline constexpr long closeRangeCall = 436;
inline constexpr long faccessat2Call = 439;
inline constexpr long epollPwait2Call = 441;
inline constexpr long landlockCreateRulesetCall = 444;
inline constexpr long landlockAddRuleCall = 445;
inline constexpr long landlockRestrictSelfCall = 446;
inline constexpr long futexWaitvCall = 449;

}  // namespace ridgeline::sandbox
