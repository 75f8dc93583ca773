// The file system as the program sees it: the real one, with a private layer over it.
//
// A store has three parts. `upper/` has the names that the run added, each under its own absolute path. `hidden/` lists
// the real paths that it removed; a path stays listed, and hides all that lies below it. `copies/` has changed
// contents. A name in `upper/` may be a stub, a special link that stands for a file elsewhere, so that no rename has to
// copy data. All state is in these files, so the ranks of a job can share it.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "programs/launch/sandbox/files/copies.hpp"

namespace ridgeline::sandbox {

enum class Layer : std::uint8_t {
  /// The file is real, and must stay as it is.
  lower,
  /// The file is the sandbox's.
  upper,
  /// The file is real, but belongs to this run, as does a pipe of one of its processes.
  own,
};

/// What a path leads to.
struct Entry {
  /// As the program would name it, without links.
  std::string path;
  /// Where it really is. A directory that has both a real and a private part is found by the real one.
  std::string physical;
  Layer layer = Layer::lower;
  FileStatus status;
  /// The `physical` of its directory. Empty if the path ended in an error before its last name.
  std::string parent;
  /// The kernel, given the program's own path, would find something else.
  bool isDiverted = false;
  bool isStub = false;
  /// The path, or the link at its end, ended in a slash.
  bool wantsDirectory = false;
  // For a directory: the layers in which it has names.
  bool hasUpper = false;
  bool hasLower = false;

  /// Nothing has this name, but something could.
  [[nodiscard]] bool isVacant() const { return status.error == ENOENT && !parent.empty(); }
};

/// The thread that looks a path up, which matters because /proc differs for each process.
struct Viewer {
  pid_t process = 0;
  pid_t task = 0;
  /// From the id that the program knows to the kernel's.
  std::function<pid_t(pid_t)> realIdOf = [](pid_t id) { return id; };
  std::function<bool(pid_t)> isOwn = [](pid_t /*id*/) { return false; };
};

enum class Follow : bool { no, yes };

class Overlay {
 public:
  Overlay(const Settings& settings, const ScratchLimit& limit);

  /// Resolves an absolute path as the kernel would. `follow` is about a link at its end.
  [[nodiscard]] Entry lookUp(const std::string& path, Follow follow, const Viewer& viewer = {}) const;
  /// One step of that, with no link followed.
  [[nodiscard]] Entry child(const Entry& directory, std::string_view name) const;
  /// The entry for a file that is known by where it really is, as an open file is.
  [[nodiscard]] Entry fileAt(const std::string& physical) const;
  /// The names that a directory may have, real ones first and in their own order. `child` tells which it does have.
  [[nodiscard]] std::vector<std::string> candidatesIn(const Entry& directory) const;

  /// The program's name for a path that the kernel gave.
  [[nodiscard]] std::string shownPathOf(const std::string& physical) const;
  [[nodiscard]] Layer layerOf(const std::string& physical) const;

  /// Makes sure that the name can be created, and returns the path at which to do so.
  [[nodiscard]] std::string prepare(const Entry& entry) const;
  /// The same for a new file inside a directory.
  [[nodiscard]] std::string prepareInside(const Entry& directory) const;
  /// Gives the name to a file that lies elsewhere.
  void addStub(const Entry& vacant, const std::string& source) const;
  /// With all that lies below it.
  void remove(const Entry& entry) const;
  /// As `renameat2`, on entries that have been checked. Throws `Failed`.
  void rename(const Entry& from, const Entry& to, unsigned flags = 0) const;
  void link(const Entry& from, const Entry& to) const;
  /// Gives a real file a copy, and makes the entry lead there.
  void makePrivate(Entry& file) const;
  /// Returns a path of the file for which `shownPathOf` gives the entry's own. Neither a copy nor a stub has one.
  [[nodiscard]] std::string placeUnderOwnName(Entry file) const;
  /// Does nothing unless the owner's rights change, which decide what the program may do there. Moving a real
  /// directory into the upper layer takes a stub for each file below it.
  void setModeOfDirectory(const Entry& directory, mode_t mode) const;

  [[nodiscard]] const Mounts& mounts() const { return mounts_; }
  [[nodiscard]] const Copies& copies() const { return copies_; }

 private:
  [[nodiscard]] Entry root() const;
  [[nodiscard]] Entry childInUpper(const Entry& directory, const std::string& path) const;
  [[nodiscard]] Entry childInLower(const std::string& path) const;
  [[nodiscard]] std::string upperOf(const std::string& path) const;
  [[nodiscard]] std::string markOf(const std::string& path) const;
  [[nodiscard]] bool isHidden(const std::string& path) const;
  void hide(const Entry& entry) const;
  /// Moves the name into the upper layer, with all names below it, and returns its path there.
  [[nodiscard]] std::string lift(const Entry& entry) const;

  const Settings& settings_;
  Mounts mounts_;
  Copies copies_;
};

/// Gives the owner all rights to each directory of a tree, without which it cannot be removed.
void unlockTree(const std::string& path);

}  // namespace ridgeline::sandbox
