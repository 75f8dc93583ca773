// The tracer itself removes, renames and links. The program's own call does the creating, under its own umask.
#include <sys/syscall.h>

#include <algorithm>
#include <cstdio>

#include "programs/launch/sandbox/calls/handlers.hpp"

namespace ridgeline::sandbox {
namespace {

[[maybe_unused]] constexpr PathArgument plain(std::size_t path) { return {{}, path}; }

/// 1 for a path that ends in ".", 2 for "..", and else 0. The kernel removes and renames no such name.
std::size_t dotsAtEnd(const Call& call, PathArgument argument) {
  std::string path = call.pathAt(argument.path);
  path.erase(path.find_last_not_of('/') + 1);
  const std::string last = path.substr(path.rfind('/') + 1);
  return last == "." || last == ".." ? last.size() : 0;
}

bool isEmpty(const Context& context, const Entry& directory) {
  return std::ranges::none_of(context.overlay.candidatesIn(directory), [&](const std::string& name) {
    return context.overlay.child(directory, name).status.exists();
  });
}

void requireRemovable(const Context& context, const Entry& entry) {
  requireWritableParent(entry);
  const FileStatus parent = FileStatus::of(entry.parent.c_str());
  const uid_t user = geteuid();
  if ((parent.mode & S_ISVTX) != 0 && user != 0 && user != entry.status.owner && user != parent.owner)
    throw Failed{EPERM};
  if (context.overlay.mounts().isMountPoint(entry.path)) throw Failed{EBUSY};
}

void requireOneMount(const Context& context, const Entry& from, const Entry& to) {
  const Overlay& overlay = context.overlay;
  // The contents of a real file must not move into a directory in which the program may change them.
  const bool leavesLayer = (overlay.layerOf(from.path) == Layer::own) != (overlay.layerOf(to.path) == Layer::own);
  if (leavesLayer || &overlay.mounts().of(from.path) != &overlay.mounts().of(to.path)) throw Failed{EXDEV};
}

void create(const Context& context, Call& call, PathArgument argument, bool isDirectory) {
  const Entry entry = context.lookUpName(call, argument);
  if (entry.wantsDirectory && !isDirectory && entry.isVacant()) throw Failed{ENOENT};
  call.setPath(argument.path, context.prepareToCreate(entry));
}

void removeName(const Context& context, Call& call, PathArgument argument, bool isDirectory) {
  const Entry entry = context.lookUpName(call, argument);
  requireExisting(entry);
  if (const std::size_t dots = dotsAtEnd(call, argument); dots > 0 && isDirectory)
    throw Failed{dots == 1 ? EINVAL : ENOTEMPTY};
  if (entry.wantsDirectory && !entry.status.isDirectory()) throw Failed{ENOTDIR};
  requireRemovable(context, entry);
  if (entry.status.isDirectory() != isDirectory) throw Failed{isDirectory ? ENOTDIR : EISDIR};
  if (isDirectory && !isEmpty(context, entry)) throw Failed{ENOTEMPTY};
  context.overlay.remove(entry);
  call.answer = 0;
}

bool isSameFile(const Entry& one, const Entry& other) {
  return other.status.exists() && one.status.device == other.status.device && one.status.inode == other.status.inode;
}

/// The kernel would see a stub as a link, and a directory without its real names, so the checks are made here.
void checkReplacement(const Context& context, const Entry& from, const Entry& to) {
  if (from.status.isDirectory() != to.status.isDirectory()) throw Failed{to.status.isDirectory() ? EISDIR : ENOTDIR};
  if (to.status.isDirectory() && !isEmpty(context, to)) throw Failed{ENOTEMPTY};
}

void renameName(const Context& context, Call& call, PathArgument oldPath, PathArgument newPath, unsigned flags) {
  const Entry from = context.lookUpName(call, oldPath);
  const Entry to = context.lookUpName(call, newPath);
  const bool isExchange = (flags & RENAME_EXCHANGE) != 0;
  if (!from.isVacant()) requireExisting(from);
  if (!to.isVacant()) requireExisting(to);
  if (dotsAtEnd(call, oldPath) > 0) throw Failed{EBUSY};
  if (dotsAtEnd(call, newPath) > 0) throw Failed{(flags & RENAME_NOREPLACE) != 0 ? EEXIST : EBUSY};
  requireExisting(from);
  requireOneMount(context, from, to);
  if (isExchange) requireExisting(to);
  if ((flags & RENAME_NOREPLACE) != 0 && to.status.exists()) throw Failed{EEXIST};
  if ((from.wantsDirectory && !from.status.isDirectory()) ||
      (to.wantsDirectory && !(isExchange ? to : from).status.isDirectory()))
    throw Failed{ENOTDIR};
  call.answer = 0;
  if (isSameFile(from, to)) return;
  if (isWithin(to.path, from.path)) throw Failed{EINVAL};
  if (isWithin(from.path, to.path)) throw Failed{isExchange ? EINVAL : ENOTEMPTY};
  requireRemovable(context, from);
  requireWritableParent(to);
  if (to.status.exists() && !isExchange) checkReplacement(context, from, to);
  context.overlay.rename(from, to, flags);
}

void linkName(const Context& context, Call& call, PathArgument oldPath, PathArgument newPath, int flags) {
  const bool isOfDescriptor = (flags & AT_EMPTY_PATH) != 0 && call.pathAt(oldPath.path).empty();
  const Entry from = isOfDescriptor
                         ? context.entryOf(call, call.intAt(0))
                         : context.lookUp(call, oldPath, (flags & AT_SYMLINK_FOLLOW) != 0 ? Follow::yes : Follow::no);
  requireExisting(from);
  const Entry to = context.lookUpName(call, newPath);
  if (to.wantsDirectory && to.isVacant()) throw Failed{ENOENT};
  static_cast<void>(context.prepareToCreate(to));
  if (processOf(from.physical) == 0) requireOneMount(context, from, to);
  if (from.status.isDirectory()) throw Failed{EPERM};
  context.overlay.link(from, to);
  call.answer = 0;
}

}  // namespace

bool handleName(const Context& context, Call& call) {
  switch (call.number) {
    case SYS_mkdirat: create(context, call, {0, 1}, true); break;
    case SYS_mknodat: create(context, call, {0, 1}, false); break;
    case SYS_symlinkat: create(context, call, {1, 2}, false); break;
    case SYS_unlinkat: removeName(context, call, {0, 1}, (call.intAt(2) & AT_REMOVEDIR) != 0); break;
    case SYS_renameat: renameName(context, call, {0, 1}, {2, 3}, 0); break;
    case SYS_renameat2: renameName(context, call, {0, 1}, {2, 3}, static_cast<unsigned>(call.intAt(4))); break;
    case SYS_linkat: linkName(context, call, {0, 1}, {2, 3}, call.intAt(4)); break;
#ifdef SYS_mkdir
    case SYS_mkdir: create(context, call, plain(0), true); break;
    case SYS_mknod: create(context, call, plain(0), false); break;
    case SYS_symlink: create(context, call, plain(1), false); break;
    case SYS_unlink: removeName(context, call, plain(0), false); break;
    case SYS_rmdir: removeName(context, call, plain(0), true); break;
    case SYS_rename: renameName(context, call, plain(0), plain(1), 0); break;
    case SYS_link: linkName(context, call, plain(0), plain(1), 0); break;
#endif
    default: return false;
  }
  return true;
}

}  // namespace ridgeline::sandbox
