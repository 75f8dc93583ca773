// Where one process of the timed pass spent its time: a header, then records that are appended once and updated in
// place. The probe writes such a file from inside the process, and the launcher may write another from outside.
// `SampleWriter` is the way to write one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ridgeline::protocol {

inline constexpr const char* samplesSuffix = ".samples";
/// Holds the bits of the plan's counters whose events the launcher is to sample, if there are any.
inline constexpr const char* sampledCountersFileName = "sampled-counters";

/// Stands where a record names no text or no node.
inline constexpr std::uint32_t noIndex = UINT32_MAX;

/// The step at which sampling failed.
enum class SamplingFailure : std::uint8_t { none, timer, perfEvent };

struct SamplesHeader {
  static constexpr std::uint64_t expectedMagic = 0x32'50'4d'41'53'47'44'52;  // "RDGSAMP2"

  std::uint64_t magic = expectedMagic;
  /// The end of the last complete record.
  std::uint64_t used = sizeof(SamplesHeader);
  /// Samples that the kernel or the file had no room for.
  std::uint64_t lost = 0;
  /// The whole run's CPU time in the kernel, by the kernel's own accounts. Only one of the launcher's files has it.
  std::uint64_t kernelNanoseconds = 0;
  std::int32_t pid = 0;
  SamplingFailure failure = SamplingFailure::none;
  /// The errno of the failure.
  std::uint16_t error = 0;
};

enum class SampleRecordKind : std::uint8_t { padding, text, node, time, history, events };

struct SampleRecordHeader {
  SampleRecordKind kind = SampleRecordKind::padding;
  /// Of the whole record, with this header and whatever trails it.
  std::uint16_t size = 0;
};

/// A path or a name trails it, ended by a zero. Texts and nodes are numbered from 0 in the order of their records.
struct TextRecord {
  SampleRecordHeader header{SampleRecordKind::text};
};

/// An instruction, or a line that an interpreter ran.
struct SampledFrame {
  /// A text: the module's path as /proc/PID/maps has it, or the script's. It is empty for code that has no file.
  std::uint32_t file = noIndex;
  /// The script's line, or the offset in the module's file of any byte of the instruction. For a caller, that is its
  /// return address less 1.
  std::uint32_t position = 0;
  /// A text: the name of the script's function. An instruction has none.
  std::uint32_t function = noIndex;
};

/// The last frame of a call path.
struct NodeRecord {
  SampleRecordHeader header{SampleRecordKind::node};
  /// An earlier node.
  std::uint32_t parent = noIndex;
  SampledFrame frame{};
};

/// The nanoseconds that one thread spent at the end of one call path, inside one marked region.
struct TimeRecord {
  SampleRecordHeader header{SampleRecordKind::time};
  /// Its number in the journal. In a process without the probe, threads are numbered as they appear.
  std::uint32_t thread = 0;
  std::uint32_t node = 0;
  /// A text: the region's name.
  std::uint32_t region = noIndex;
  std::uint32_t samples = 0;
  /// Those of the samples that added to `user`.
  std::uint32_t userSamples = 0;
  std::uint64_t user = 0;
  std::uint64_t kernel = 0;
  std::uint64_t blocked = 0;
  // When the first and the last sample were taken, on CLOCK_MONOTONIC.
  std::uint64_t first = 0;
  std::uint64_t last = 0;
};

/// About how many events of one of the plan's counters happened at an instruction, in all processes together.
struct EventsRecord {
  SampleRecordHeader header{SampleRecordKind::events};
  std::uint32_t counter = 0;
  SampledFrame instruction{};
  std::uint64_t amount = 0;
};

struct SampleHistoryEntry {
  /// On CLOCK_MONOTONIC. It is 0 in an entry that is not in use.
  std::uint64_t time = 0;
  std::uint64_t node = 0;
};

/// Some of a thread's samples, evenly thinned out. A thread may have many of these records.
struct SampleHistoryRecord {
  static constexpr std::size_t length = 32;

  SampleRecordHeader header{SampleRecordKind::history};
  std::uint32_t thread = 0;
  std::array<SampleHistoryEntry, length> entries{};
};

}  // namespace ridgeline::protocol
