#include "programs/launch/sandbox/calls/context.hpp"

namespace ridgeline::sandbox {

Entry Context::lookUp(const Call& call, int directory, const std::string& path, Follow follow) const {
  if (path.empty()) throw Failed{ENOENT};
  const Viewer viewer{.process = call.process,
                      .task = call.task,
                      .realIdOf = [this](pid_t id) { return processes.realIdOf(id); },
                      .isOwn = [this](pid_t id) { return processes.isOwn(id); }};
  if (path.starts_with('/')) return overlay.lookUp(path, follow, viewer);
  const std::string start = readLink(directory == AT_FDCWD ? call.inProc("cwd") : call.linkOf(directory));
  if (!start.starts_with('/')) throw Failed{start.empty() ? EBADF : ENOTDIR};
  return overlay.lookUp(join(start, path), follow, viewer);
}

Entry Context::lookUp(const Call& call, PathArgument argument, Follow follow) const {
  return lookUp(call, argument.directory ? call.intAt(*argument.directory) : AT_FDCWD, call.pathAt(argument.path),
                follow);
}

Entry Context::lookUpName(const Call& call, PathArgument argument) const {
  std::string path = call.pathAt(argument.path);
  const bool hasSlash = path.ends_with('/');
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  Entry entry = lookUp(call, argument.directory ? call.intAt(*argument.directory) : AT_FDCWD, path, Follow::no);
  entry.wantsDirectory = hasSlash;
  return entry;
}

Entry Context::entryOf(const Call& call, int descriptor) const {
  const std::string link = descriptor == AT_FDCWD ? call.inProc("cwd") : call.linkOf(descriptor);
  if (readLink(link).empty()) throw Failed{EBADF};
  return lookUp(call, AT_FDCWD, link, Follow::yes);
}

bool Context::isPrivate(const Call& call, int descriptor) const {
  const std::string physical = readLink(descriptor == AT_FDCWD ? call.inProc("cwd") : call.linkOf(descriptor));
  if (physical.empty()) throw Failed{EBADF};
  return !physical.starts_with('/') || physical.starts_with("/memfd:") || overlay.layerOf(physical) != Layer::lower;
}

std::string Context::prepareToCreate(const Entry& entry) const {
  // The first run did not find it there, so something that the probe did not see must have made it.
  if (inputs.isNew(entry) && !inputs.isAfterFirstRun(entry)) {
    inputs.checkListing(entry);
    overlay.remove(entry);
  } else if (!entry.isVacant()) {
    throw Failed{entry.status.exists() ? EEXIST : entry.status.error};
  }
  requireWritableParent(entry);
  return overlay.prepare(entry);
}

void requireExisting(const Entry& entry) {
  if (!entry.status.exists()) throw Failed{entry.status.error};
}

void requireWritableParent(const Entry& entry) { passOnFailure(access(entry.parent.c_str(), W_OK | X_OK)); }

void redirect(Call& call, PathArgument argument, const Entry& entry) {
  if (!entry.isDiverted) return;
  requireExisting(entry);
  call.setPath(argument.path, entry.physical);
}

}  // namespace ridgeline::sandbox
