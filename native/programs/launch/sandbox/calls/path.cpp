#include <sys/syscall.h>

#include <algorithm>

#include "programs/launch/sandbox/calls/handlers.hpp"
#include "programs/launch/sandbox/calls/numbers.hpp"

namespace ridgeline::sandbox {
namespace {

enum class Use : std::uint8_t { inspect, readLink, describeMount, change, changeMode, truncate, execute };

struct PathCall {
  long number;
  Use use;
  PathArgument argument;
  Follow follow = Follow::yes;
  /// The argument that may have AT_SYMLINK_NOFOLLOW and AT_EMPTY_PATH.
  std::optional<std::size_t> flags{};
};

constexpr PathArgument first{{}, 0};
constexpr PathArgument atDirectory{0, 1};

constexpr auto pathCalls = std::to_array<PathCall>({
    {SYS_newfstatat, Use::inspect, atDirectory, Follow::yes, 3},
    {SYS_statx, Use::inspect, atDirectory, Follow::yes, 2},
    {SYS_faccessat, Use::inspect, atDirectory},
    {faccessat2Call, Use::inspect, atDirectory, Follow::yes, 3},
    {SYS_chdir, Use::inspect, first},
    {SYS_getxattr, Use::inspect, first},
    {SYS_lgetxattr, Use::inspect, first, Follow::no},
    {SYS_listxattr, Use::inspect, first},
    {SYS_llistxattr, Use::inspect, first, Follow::no},
    {SYS_inotify_add_watch, Use::inspect, {{}, 1}},
    {SYS_name_to_handle_at, Use::inspect, atDirectory, Follow::no, 4},
    {SYS_readlinkat, Use::readLink, atDirectory, Follow::no},
    {SYS_statfs, Use::describeMount, first},
    {SYS_fchmodat, Use::changeMode, atDirectory},
    {SYS_fchownat, Use::change, atDirectory, Follow::yes, 4},
    {SYS_utimensat, Use::change, atDirectory, Follow::yes, 3},
    {SYS_setxattr, Use::change, first},
    {SYS_lsetxattr, Use::change, first, Follow::no},
    {SYS_removexattr, Use::change, first},
    {SYS_lremovexattr, Use::change, first, Follow::no},
    {SYS_truncate, Use::truncate, first},
    {SYS_execve, Use::execute, first},
    {SYS_execveat, Use::execute, atDirectory, Follow::yes, 4},
#ifdef SYS_stat
    {SYS_stat, Use::inspect, first},
    {SYS_lstat, Use::inspect, first, Follow::no},
    {SYS_access, Use::inspect, first},
    {SYS_readlink, Use::readLink, first, Follow::no},
    {SYS_chmod, Use::changeMode, first},
    {SYS_chown, Use::change, first},
    {SYS_lchown, Use::change, first, Follow::no},
    {SYS_utime, Use::change, first},
    {SYS_utimes, Use::change, first},
    {SYS_futimesat, Use::change, atDirectory},
#endif
});

/// The links in /proc would give the sandbox's own paths away.
void readLinkAt(const Context& context, Call& call, PathArgument argument, const Entry& entry) {
  const std::string target = processOf(entry.path) != 0 ? readLink(entry.physical) : "";
  const std::string shown = context.overlay.shownPathOf(target);
  if (shown == target) return redirect(call, argument, entry);
  const std::string_view fitting = std::string_view(shown).substr(0, call.arguments[argument.path + 2]);
  call.memory().writeBytes(call.arguments[argument.path + 1], fitting);
  call.answer = static_cast<long>(fitting.size());
}

void change(const Context& context, Call& call, PathArgument argument, Entry entry) {
  requireExisting(entry);
  if (entry.layer == Layer::lower) {
    if (entry.status.owner != geteuid() && access(entry.physical.c_str(), W_OK) != 0) throw Failed{EPERM};
    if (!entry.status.isFile() || isWithin(entry.path, "/proc") || isWithin(entry.path, "/sys")) {
      // Only files have copies.
      call.answer = 0;
      return;
    }
    context.inputs.makePrivate(entry);
  }
  call.setPath(argument.path, entry.physical);
}

void changeMode(const Context& context, Call& call, PathArgument argument, const Entry& entry) {
  change(context, call, argument, entry);
  if (entry.status.isDirectory() && context.inputs.isInput(entry))
    context.overlay.setModeOfDirectory(entry, static_cast<mode_t>(call.arguments[argument.path + 1]));
}

void truncateFile(const Context& context, Call& call, Entry entry) {
  requireExisting(entry);
  if (!entry.status.isFile()) throw Failed{entry.status.isDirectory() ? EISDIR : EINVAL};
  passOnFailure(access(entry.physical.c_str(), W_OK));
  context.inputs.makePrivate(entry);
  if (call.arguments[1] == 0) Copies::forgetSource(entry.physical);
  static_cast<void>(context.overlay.copies().fill(entry.physical));
  call.setPath(0, entry.physical);
}

void getWorkingDirectory(const Context& context, Call& call) {
  const std::string physical = readLink(call.inProc("cwd"));
  const std::string shown = context.overlay.shownPathOf(physical);
  if (shown == physical) return;
  if (FileStatus::of(call.inProc("cwd").c_str(), 0).links == 0) throw Failed{ENOENT};
  if (shown.size() >= call.arguments[1]) throw Failed{ERANGE};
  call.memory().writeBytes(call.arguments[0], {shown.c_str(), shown.size() + 1});
  call.answer = static_cast<long>(shown.size() + 1);
}

/// Whether the call is about its descriptor alone.
bool hasNoPath(const Call& call, const PathCall& kind) {
  const std::uint64_t address = call.arguments[kind.argument.path];
  return kind.argument.directory && (address == 0 || call.memory().read<char>(address) == '\0');
}

}  // namespace

bool handlePath(const Context& context, Call& call) {
  if (call.number == SYS_getcwd) {
    getWorkingDirectory(context, call);
    return true;
  }
  const auto* kind = std::ranges::find(pathCalls, call.number, &PathCall::number);
  if (kind == pathCalls.end()) return false;
  if (hasNoPath(call, *kind)) {
    if (kind->use == Use::change && !context.isPrivate(call, call.intAt(0))) call.answer = 0;
    return true;
  }
  const bool isNoFollow = kind->flags && (call.intAt(*kind->flags) & AT_SYMLINK_NOFOLLOW) != 0;
  const Entry entry = context.lookUp(call, kind->argument, isNoFollow ? Follow::no : kind->follow);
  switch (kind->use) {
    case Use::inspect:
      context.inputs.look(entry);
      redirect(call, kind->argument, entry);
      break;
    case Use::readLink: readLinkAt(context, call, kind->argument, entry); break;
    case Use::describeMount:
      if (entry.isDiverted) {
        requireExisting(entry);
        call.setPath(0, context.overlay.mounts().of(entry.path).point);
      }
      break;
    case Use::change: change(context, call, kind->argument, entry); break;
    case Use::changeMode: changeMode(context, call, kind->argument, entry); break;
    case Use::truncate: truncateFile(context, call, entry); break;
    case Use::execute: execute(context, call, kind->argument, entry); break;
  }
  return true;
}

}  // namespace ridgeline::sandbox
