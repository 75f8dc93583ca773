// Where the timed pass spent its CPU time, as the launcher leaves it in the run's directory.
//
//   SamplesHeader
//   module paths   each ends in NUL; `CodeLocation::module` indexes them; code with no file has an empty path
//   SampleRecord   up to the end of the file
#pragma once

#include <cstdint>

#include "protocol/counting/work.hpp"

namespace ridgeline::protocol {

inline constexpr const char* samplesFileName = "samples";

/// About 500 Hz. A prime, so that it does not beat with the scheduler's tick or a program's own timers.
inline constexpr std::uint64_t samplePeriodNanoseconds = 2'003'011;

struct SamplesHeader {
  static constexpr std::uint64_t expectedMagic = 0x31'50'4d'41'53'47'44'52;  // "RDGSAMP1"

  std::uint64_t magic = expectedMagic;
  std::uint64_t pathBytes = 0;
  /// Records that the kernel or the launcher had no room for.
  std::uint64_t lost = 0;
  /// The CPU time in the kernel, which an unprivileged user cannot sample.
  std::uint64_t kernelNanoseconds = 0;
  /// The errno of opening an event, or of mapping its buffer. With either, there are no samples.
  std::int32_t openError = 0;
  std::int32_t mapError = 0;
};

struct SampleRecord {
  std::uint64_t samples = 0;
  counting::CodeLocation location;
};

}  // namespace ridgeline::protocol
