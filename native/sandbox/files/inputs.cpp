#include "sandbox/files/inputs.hpp"

#include <algorithm>

#include "base/descriptor.hpp"
#include "sandbox/paths.hpp"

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

bool InputCheck::hasChanged(const Entry& file) const {
  const FileStatus& status = file.status;
  // Every installation renews the loader's index. The libraries that it leads to are checked for themselves.
  if (!isInput(file) || file.path == "/etc/ld.so.cache" || status.changed <= history_.start()) return false;
  // A file that keeps its old time may have been moved here. The run's own renames and links explain the others.
  return status.modified > history_.start() || (!file.isStub && status.links == 1);
}

void InputCheck::look(const Entry& entry) {
  // A directory from after the first run is the home of ours or of an MPI launcher's, and no input.
  if (isNew(entry) && !(entry.status.isDirectory() && isAfterFirstRun(entry)))
    reporter_.differ(Difference::changedFile, entry.path);
}

void InputCheck::read(const Entry& file) {
  if (file.layer == Layer::upper && !overlay_.copies().fill(file.physical)) {
    reporter_.differ(Difference::lostFile, file.path);
  } else if (hasChanged(file)) {
    reporter_.differ(isProgram(file) ? Difference::changedProgram : Difference::changedFile, file.path);
  }
}

}  // namespace ridgeline::sandbox
