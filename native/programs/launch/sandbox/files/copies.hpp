// The contents of the files that a run changes.
//
// A copy is found by the inode of its original, so it serves all hard links and survives a rename. It begins hollow: it
// has the original's size, mode and time, and a note of where its bytes are to come from. A run that only replaces a
// file, or appends to it, never pays for the old bytes.
#pragma once

#include <optional>
#include <string>

#include "base/file_status.hpp"
#include "programs/launch/sandbox/files/mounts.hpp"
#include "programs/launch/sandbox/files/scratch_limit.hpp"

namespace ridgeline::sandbox {

class Copies {
 public:
  Copies(const Mounts& mounts, const ScratchLimit& limit) : mounts_(mounts), limit_(limit) {}

  /// Where the copy of a real file is, or would be.
  [[nodiscard]] std::string pathFor(const std::string& original, const FileStatus& status) const;

  /// Makes a hollow copy, unless another rank just did, and returns its path.
  [[nodiscard]] std::string add(const std::string& original, const FileStatus& status) const;

  /// Makes an empty file that stands for no real one. It belongs to the mount of `path`.
  [[nodiscard]] std::string addEmpty(const std::string& path) const;

  /// Makes the copy hollow again, with `bytes` that are to come from `source`. An empty `source` means that they are
  /// lost.
  static void reset(const std::string& copy, const std::string& source, std::int64_t bytes);
  /// Drops what lies behind the first `bytes` of a hollow copy.
  static void shorten(const std::string& copy, std::int64_t bytes);
  static void setAttributes(const std::string& copy, mode_t mode, std::int64_t modified);

  /// Fetches the bytes of a hollow copy. False if they are lost. Any other file is left as it is.
  [[nodiscard]] bool fill(const std::string& copy) const;
  /// The copy is about to be emptied, so its old bytes no longer matter.
  static void forgetSource(const std::string& copy);

  /// Notes that the old bytes of the copy are not those that the first run found.
  static void markAsChanged(const std::string& copy);
  [[nodiscard]] static bool isMarkedAsChanged(const std::string& copy);

 private:
  const Mounts& mounts_;
  const ScratchLimit& limit_;
};

}  // namespace ridgeline::sandbox
