// The part of `Overlay` that makes changes.
#include "programs/launch/sandbox/files/overlay.hpp"

#include <cstdio>
#include <filesystem>

#include "programs/launch/sandbox/files/stub.hpp"
#include "programs/launch/sandbox/paths.hpp"
#include "programs/launch/sandbox/report.hpp"

namespace ridgeline::sandbox {

namespace fs = std::filesystem;

Overlay::Overlay(const Settings& settings, const ScratchLimit& limit)
    : settings_(settings), mounts_(settings), copies_(mounts_, limit) {
  for (const std::string& store : {settings.directory, settings.hostDirectory}) {
    for (const char* part : {"/upper", "/hidden", "/copies"}) fs::create_directories(store + part);
  }
}

std::string Overlay::prepare(const Entry& entry) const {
  if (layerOf(entry.path) != Layer::lower) return entry.path;
  std::string upper = upperOf(entry.path);
  std::error_code error;
  fs::create_directories(parentOf(upper), error);
  if (error) throw Blocked{Block::scratchFailed, error.message()};
  return upper;
}

std::string Overlay::prepareInside(const Entry& directory) const {
  return parentOf(prepare({.path = join(directory.path, "new"), .physical = {}, .status = {}, .parent = {}}));
}

void Overlay::addStub(const Entry& vacant, const std::string& source) const {
  passOnFailure(symlink((std::string(stubPrefix) + source).c_str(), prepare(vacant).c_str()));
}

void Overlay::hide(const Entry& entry) const {
  if (layerOf(entry.path) != Layer::lower || !FileStatus::of(entry.path.c_str()).exists()) return;
  requireScratch(symlink("-", markOf(entry.path).c_str()) == 0 || errno == EEXIST);
}

void Overlay::remove(const Entry& entry) const {
  const std::string name = prepare(entry);
  hide(entry);
  unlockTree(name);
  std::error_code error;
  fs::remove_all(name, error);
  if (error) throw Failed{error.value()};
}

std::string Overlay::lift(const Entry& entry) const {
  std::string name = prepare(entry);
  const bool isLifted = FileStatus::of(name.c_str()).exists();
  if (entry.layer == Layer::own || (isLifted && !entry.hasLower)) return name;
  if (entry.status.isDirectory()) {
    requireScratch(isLifted || mkdir(name.c_str(), S_IRWXU) == 0);
    for (const std::string& candidate : candidatesIn(entry)) {
      if (const Entry below = child(entry, candidate); below.status.exists()) static_cast<void>(lift(below));
    }
    chmod(name.c_str(), entry.status.mode & ALLPERMS);
  } else if (entry.status.isLink()) {
    requireScratch(symlink(readLink(entry.physical).c_str(), name.c_str()) == 0);
  } else {
    addStub(entry, entry.path);
  }
  return name;
}

void Overlay::rename(const Entry& from, const Entry& to, unsigned flags) const {
  const std::string source = lift(from);
  const std::string target = to.status.exists() ? lift(to) : prepare(to);
  // Both are whole in the upper layer now, so hiding the real ones changes nothing that the program could see.
  hide(from);
  hide(to);
  passOnFailure(renameat2(AT_FDCWD, source.c_str(), AT_FDCWD, target.c_str(), flags));
}

void Overlay::link(const Entry& from, const Entry& to) const {
  const bool isInProc = isWithin(from.physical, "/proc");
  const std::string source = isInProc ? from.physical : lift(from);
  passOnFailure(linkat(AT_FDCWD, source.c_str(), AT_FDCWD, prepare(to).c_str(), isInProc ? AT_SYMLINK_FOLLOW : 0));
}

void Overlay::makePrivate(Entry& file) const {
  if (file.layer != Layer::lower) return;
  file.physical = copies_.add(file.physical, file.status);
  file.layer = Layer::upper;
  file.isDiverted = true;
}

std::string Overlay::placeUnderOwnName(Entry file) const {
  if (shownPathOf(file.physical) == shownPathOf(file.path) || processOf(file.physical) != 0) return file.physical;
  makePrivate(file);
  static_cast<void>(copies_.fill(file.physical));
  // Other ranks may be doing the same, and must find the name all the while.
  const std::string draft = copies_.addEmpty(file.path) + ".link";
  std::string name = prepare(file);
  const bool isPlaced =
      ::link(file.physical.c_str(), draft.c_str()) == 0 && std::rename(draft.c_str(), name.c_str()) == 0;
  return isPlaced ? name : file.physical;
}

void Overlay::setModeOfDirectory(const Entry& directory, mode_t mode) const {
  if (((directory.status.mode ^ mode) & S_IRWXU) == 0) return;
  const std::string name = lift(directory);
  hide(directory);
  passOnFailure(chmod(name.c_str(), mode & ALLPERMS));
}

void unlockTree(const std::string& path) {
  if (!FileStatus::of(path.c_str()).isDirectory()) return;
  chmod(path.c_str(), S_IRWXU);
  std::error_code error;
  for (fs::directory_iterator file(path, error); !error && file != end(file); file.increment(error)) {
    if (!file->is_symlink(error) && file->is_directory(error)) unlockTree(file->path());
  }
}

}  // namespace ridgeline::sandbox
