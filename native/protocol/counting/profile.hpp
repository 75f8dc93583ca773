// The file in which a process leaves its work per instruction, when it exits, execs or dies of a signal it could catch.
//
//   ProfileHeader
//   module paths   each ends in NUL; `CodeLocation::module` indexes them; code with no file has an empty path
//   ProfileRecord  up to the end of the file; an instruction has any number of them, which add up
#pragma once

#include <cstdint>
#include <string_view>

#include "protocol/counting/work.hpp"

namespace ridgeline::counting {

/// Names the directory for the files, `PID.N.profile`. Without it none is written.
inline constexpr std::string_view profileVariable = "RIDGELINE_PROFILE_DIRECTORY";
inline constexpr std::string_view profileSuffix = ".profile";

struct ProfileHeader {
  static constexpr std::uint64_t expectedMagic = 0x31'46'4f'52'50'47'44'52;  // "RDGPROF1"

  std::uint64_t magic = expectedMagic;
  std::uint64_t pathBytes = 0;
  /// Of all threads, since the process began or last left a file.
  Counts totals{};
};

struct ProfileRecord {
  std::uint64_t times = 0;
  CodeLocation location;
  Work work;
};

}  // namespace ridgeline::counting
