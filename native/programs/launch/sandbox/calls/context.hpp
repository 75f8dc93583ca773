#pragma once

#include <fcntl.h>

#include <optional>

#include "programs/launch/sandbox/files/inputs.hpp"
#include "programs/launch/sandbox/files/overlay.hpp"
#include "programs/launch/sandbox/trace/call.hpp"
#include "programs/launch/sandbox/trace/processes.hpp"

namespace ridgeline::sandbox {

/// Where a call has a path among its arguments.
struct PathArgument {
  /// The descriptor that the path starts from. Without one, that is the working directory.
  std::optional<std::size_t> directory;
  std::size_t path;
};

/// What all handlers of calls work with.
struct Context {
  const Settings& settings;
  const History& history;
  const ScratchLimit& limit;
  const Overlay& overlay;
  InputCheck& inputs;
  Processes& processes;
  Reporter& reporter;

  /// The program is about to reach something outside. This ends the run, unless the user has allowed that.
  void reachOutside(Block cause, const std::string& subject) const {
    if (!settings.mayReachOutside) throw Blocked{cause, subject};
  }

  [[nodiscard]] Entry lookUp(const Call& call, int directory, const std::string& path, Follow follow) const;
  [[nodiscard]] Entry lookUp(const Call& call, PathArgument argument, Follow follow) const;
  /// The last name of the path itself, which is not followed even with a slash behind it.
  [[nodiscard]] Entry lookUpName(const Call& call, PathArgument argument) const;
  /// What the descriptor has open.
  [[nodiscard]] Entry entryOf(const Call& call, int descriptor) const;
  /// Whether that is the run's own: a file of the sandbox, a pipe or a socket.
  [[nodiscard]] bool isPrivate(const Call& call, int descriptor) const;

  /// Fails as the kernel would if the name could not be created, and else returns the path at which to do so.
  [[nodiscard]] std::string prepareToCreate(const Entry& entry) const;
};

/// Fails with the reason why it does not exist.
void requireExisting(const Entry& entry);
/// Fails unless the user may add and remove names in its directory.
void requireWritableParent(const Entry& entry);
/// Has the kernel make the call on the entry itself, where the program's own path would lead elsewhere.
void redirect(Call& call, PathArgument argument, const Entry& entry);

}  // namespace ridgeline::sandbox
