#include "programs/launch/sandbox/files/rewind.hpp"

#include <chrono>
#include <thread>

#include "programs/launch/sandbox/registry.hpp"

namespace ridgeline::sandbox {
namespace {

void restoreRemoved(const Overlay& overlay, const Change& change, const Entry& vacant) {
  if (S_ISDIR(change.mode)) {
    passOnFailure(mkdir(overlay.prepare(vacant).c_str(), S_IRWXU));
    chmod(overlay.prepare(vacant).c_str(), (change.mode & ALLPERMS) | S_IRWXU);
  } else if (S_ISLNK(change.mode)) {
    passOnFailure(symlink(change.other.c_str(), overlay.prepare(vacant).c_str()));
  } else if (change.isHardLink != 0) {
    overlay.addStub(vacant, change.other);
  } else {
    // A FIFO or a socket comes back as a file whose contents are lost. Only its other end knew them.
    const std::string copy = overlay.copies().addEmpty(change.path);
    Copies::reset(copy, change.other, S_ISREG(change.mode) ? change.bytes : 1);
    Copies::setAttributes(copy, change.mode, change.modified);
    overlay.addStub(vacant, copy);
  }
}

void restoreFile(const Overlay& overlay, const Change& change, Entry file) {
  // In memory, a store to a shared mapping leaves the file's time as it is.
  const bool looksUnwritten = file.status.modified == change.modified && file.status.bytes == change.bytes &&
                              !overlay.mounts().of(change.path).isInMemory;
  // A program can set the time back, but the file then has a copy already.
  const bool isUnwritten = looksUnwritten && (file.layer == Layer::lower || change.other.empty());
  if (change.event != Event::attributes && isUnwritten) return;
  overlay.makePrivate(file);
  if (change.event == Event::written) Copies::reset(file.physical, change.other, change.bytes);
  if (change.event == Event::appended) Copies::shorten(file.physical, change.bytes);
  Copies::setAttributes(file.physical, change.mode, change.modified);
}

void moveBack(const Overlay& overlay, const Change& change, const Entry& source) {
  const Entry target = overlay.lookUp(change.other, Follow::no);
  const bool sourceIsToMove = change.event == Event::exchanged && source.status.exists();
  if (target.status.exists() && !source.parent.empty()) {
    overlay.rename(target, source, sourceIsToMove ? RENAME_EXCHANGE : 0);
  } else if (sourceIsToMove && target.isVacant()) {
    overlay.rename(source, target);
  }
}

/// The removal of a file that the run itself had made is not recorded, so a name may be missing here.
void undo(const Overlay& overlay, const Change& change) {
  const Entry entry = overlay.lookUp(change.path, Follow::no);
  switch (change.event) {
    case Event::created:
      if (entry.status.exists()) overlay.remove(entry);
      break;
    case Event::removed:
      if (entry.status.exists()) overlay.remove(entry);
      if (!entry.parent.empty()) restoreRemoved(overlay, change, entry);
      break;
    case Event::renamed:
    case Event::exchanged: moveBack(overlay, change, entry); break;
    default:
      if (entry.status.isFile()) restoreFile(overlay, change, entry);
      if (entry.status.isDirectory() && S_ISDIR(change.mode)) overlay.setModeOfDirectory(entry, change.mode);
  }
}

void rewindStore(const Overlay& overlay, const History& history, const std::string& store, bool isOfHost) {
  Registry progress(store + "/rewind");
  if (!progress.add("begun")) {
    while (!progress.has("done")) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return;
  }
  for (const Change& change : history.changes()) {
    if (overlay.mounts().of(change.path).store != store || (isOfHost && !change.isOfThisHost)) continue;
    if (overlay.layerOf(change.path) != Layer::lower) continue;
    try {
      undo(overlay, change);
    } catch (const Failed&) {
      // Something that the probe did not see is in the way. Its date tells of it, should the program look there.
      continue;
    }
  }
  progress.add("done");
}

}  // namespace

void rewind(const Overlay& overlay, const History& history, const Settings& settings) {
  rewindStore(overlay, history, settings.directory, false);
  rewindStore(overlay, history, settings.hostDirectory, true);
}

}  // namespace ridgeline::sandbox
