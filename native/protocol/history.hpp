// What the first run did to its surroundings, so that the sandbox can show a later run the world as it was before.
//
// Each host has two files in the replay directory. `HOST.history` is a list of records, to which the launcher and every
// probe append. `HOST.inodes` is an `InodeTable`, which the probes of that host map and share.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <ctime>

#include "base/clock.hpp"

namespace ridgeline::protocol {

/// The path of the two files without their suffixes. Only a run that records has this variable.
inline constexpr const char* historyVariable = "RIDGELINE_HISTORY";
inline constexpr const char* historySuffix = ".history";
inline constexpr const char* inodesSuffix = ".inodes";
/// With a number behind it, the name of a copy of all that came through that inherited pipe.
inline constexpr const char* pipeCopyPrefix = "descriptor-";

/// Files are dated by this clock.
inline std::int64_t timeOfDay() {
  timespec time{};
  syscall(SYS_clock_gettime, CLOCK_REALTIME, &time);
  return static_cast<std::int64_t>(toNanoseconds(time));
}

enum class IpcKind : std::uint8_t { sharedMemory, semaphores, messages };

/// Two texts follow each record, both ended by a zero: `path`, which is absolute and has no links in it, and `other`.
struct HistoryRecord {
  enum class Event : std::uint8_t {
    /// A launcher is about to start the program. `id` is the launcher's process, and `detail` its MPI rank.
    began,
    ended,
    /// `id` is a new process, and `detail` its parent.
    process,
    /// The program inherits the descriptor `id`, with the type `mode` and at the position `bytes`. `detail` is the MPI
    /// rank.
    descriptor,
    /// The program asked for the System V object with the key `id` and the `IpcKind` `detail`. `mode` is 0 if there was
    /// none. `other` may name a copy of its contents.
    ipc,
    /// A socket got the port `id`, or the path `other` as the program wrote it.
    bound,
    /// A socket reached a server there.
    connected,
    /// The directory was about to lose a name for the first time. `other` has some of its names in the kernel's order,
    /// each with a slash behind it. Further records go on with the list.
    listed,

    created,
    /// `other` is the target of a symbolic link. For a file it may name a hard link to it, or a copy.
    removed,
    /// `other` is the new path.
    renamed,
    exchanged,
    /// The file was opened for writing. `other` may name a copy.
    written,
    /// The same where the old bytes stay as they are.
    appended,
    /// Its mode or its times were about to change.
    attributes,
  };

  Event event = Event::began;
  /// `other` is a hard link to the file, not a copy.
  std::uint8_t isHardLink = 0;
  /// With the texts.
  std::uint32_t size = 0;
  /// By `timeOfDay`.
  std::int64_t time = 0;
  std::int32_t id = 0;
  std::int32_t detail = 0;
  // The file before the change.
  std::uint32_t mode = 0;
  std::int64_t bytes = 0;
  std::int64_t modified = 0;
};

/// What the run has done with each file so far, and what keeping originals has cost.
struct InodeTable {
  /// By `timeOfDay`. The first launcher of the host sets it.
  std::atomic<std::int64_t> start;
  std::atomic<std::uint64_t> historyBytes;
  std::atomic<std::uint64_t> copiedBytes;
  std::atomic<std::uint64_t> linkedBytes;
  /// Numbers the files that are kept.
  std::atomic<std::uint64_t> keptFiles;
  /// A hash table. The low byte of a slot has the marks, and the rest is a hash of the device and the inode.
  std::array<std::atomic<std::uint64_t>, std::size_t{1} << 15U> slots;
};

}  // namespace ridgeline::protocol
