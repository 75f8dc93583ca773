#include "programs/launch/sandbox/files/inputs.hpp"

#include <algorithm>

#include "base/descriptor.hpp"
#include "programs/launch/sandbox/paths.hpp"

namespace ridgeline::sandbox {
namespace {

bool isProgram(const Entry& file) {
  std::array<char, 4> magic{};
  return Descriptor::open(file.physical.c_str(), O_RDONLY).readValue(magic) &&
         magic == std::array{'\x7f', 'E', 'L', 'F'};
}

}  // namespace

bool InputCheck::isInput(const Entry& entry) const {
  const auto holds = [&](std::string_view directory) { return isWithin(entry.path, directory); };
  return entry.layer == Layer::lower && (entry.status.isFile() || entry.status.isDirectory()) && !holds("/proc") &&
         !holds("/sys") && std::ranges::none_of(settings_.recordDirectories, holds);
}

bool InputCheck::isNew(const Entry& entry) const { return isInput(entry) && entry.status.born > history_.start(); }

bool InputCheck::isOurs(const Entry& entry) const {
  return std::ranges::count(settings_.ownDirectories, entry.path) +
             std::ranges::count(settings_.recordDirectories, entry.path) >
         0;
}

bool InputCheck::hasChanged(const Entry& file) const {
  const FileStatus& status = file.status;
  if (file.layer == Layer::upper) return Copies::isMarkedAsChanged(file.physical);
  // Every installation renews the loader's index. The libraries that it leads to are checked for themselves.
  if (!isInput(file) || file.path == "/etc/ld.so.cache" || status.changed <= history_.start()) return false;
  // A file that keeps its old time may have been moved here. The run's own renames and links explain the others.
  return status.modified > history_.start() || (!file.isStub && status.links == 1);
}

void InputCheck::look(const Entry& entry) {
  // A directory from after the first run is the home of ours or of an MPI launcher's, and no input.
  const bool differs =
      entry.status.isDirectory() ? isNew(entry) && !isAfterFirstRun(entry) : isNew(entry) || hasChanged(entry);
  if (differs) reporter_.differ(Difference::changedFile, entry.path);
}

void InputCheck::list(const Entry& entry) {
  // Editors and other tools keep their files under hidden names, which programs pass over.
  if (!isNew(entry) || entry.path[entry.path.rfind('/') + 1] == '.') return;
  listed_.insert(entry.path);
  // Python lists its script's directory as it starts. What other jobs put there later says nothing about its work.
  const bool isEarly = entry.status.born - history_.start() < protocol::timeOfDay() - began_;
  if (isEarly) checkListing(entry);
}

void InputCheck::checkListing(const Entry& entry) {
  if (listed_.contains(entry.path)) reporter_.differ(Difference::changedFile, entry.path);
}

void InputCheck::makePrivate(Entry& file) {
  if (file.layer != Layer::lower) return;
  checkListing(file);
  const bool isChanged = hasChanged(file);
  overlay_.makePrivate(file);
  if (isChanged) Copies::markAsChanged(file.physical);
}

void InputCheck::read(const Entry& file) {
  if (file.layer == Layer::upper && !overlay_.copies().fill(file.physical)) {
    reporter_.differ(Difference::lostFile, file.path);
  } else if (hasChanged(file)) {
    reporter_.differ(isProgram(file) ? Difference::changedProgram : Difference::changedFile, file.path);
  }
}

}  // namespace ridgeline::sandbox
