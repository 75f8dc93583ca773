// The probe's side of protocol/history.hpp. Programs change files in signal handlers and after a vfork, so nothing in
// this folder locks or allocates, and paths are never kept on a stack, which may be small.
#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <string_view>

#include "base/file_status.hpp"
#include "protocol/history.hpp"

namespace ridgeline::probe {

using Event = protocol::HistoryRecord::Event;
using Path = std::array<char, PATH_MAX>;

/// The table that all processes of this host share. Null unless this run is being recorded.
protocol::InodeTable* inodeTable();

/// Where copies go, and where hard links go that cannot be made there. The second may be empty.
const char* replayDirectory();
const char* linksDirectory();

/// What the run has done with a file.
enum FileMark : std::uint8_t {
  wasRead = 1,
  wasCreated = 2,
  wasAppendedTo = 4,
  isRecorded = 8,
  hasAttributes = 16,
  isBeingKept = 32,
  wasListed = 64
};

/// Adds marks to a file, and returns those that it had. In a full table, no file has any.
std::uint8_t mark(std::uint64_t device, std::uint64_t inode, std::uint8_t marks);
void unmark(std::uint64_t device, std::uint64_t inode, std::uint8_t marks);

/// A record in the making, with room for its texts in pages of its own.
class Draft {
 public:
  struct Contents {
    protocol::HistoryRecord record;
    Path path;
    Path other;
  };

  /// The record takes the present time.
  explicit Draft(Event event);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// False outside a recorded run, and without memory.
  explicit operator bool() const { return contents_ != nullptr; }
  Contents* operator->() const { return contents_; }

  /// Sets the record's facts of the file.
  void describe(const FileStatus& status) const;
  void append() const;

 private:
  Contents* contents_ = nullptr;
};

/// Writes a path of the directory that holds the last name of `path`, and returns that name.
std::string_view nameParent(Path& parent, std::string_view path);
/// The absolute path, without links, of what `path` names. A null `path` means the descriptor itself. False if there is
/// no such file.
bool findPath(Path& found, int directory, const char* path, bool follows);
/// The same for a name that need not exist, in a directory that does.
bool findPathOfName(Path& found, int directory, std::string_view path);

}  // namespace ridgeline::probe
