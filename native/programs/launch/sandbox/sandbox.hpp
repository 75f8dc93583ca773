// Contains a run that the user did not ask for. docs/reference/second-run.md says what a program finds in it.
//
// A seccomp filter lets the program make the calls that are known to be harmless, at full speed. A tracer, in a process
// of its own, decides on all others: it redirects files to an overlay, gives sockets and System V objects private
// names, and ends the run before a call that it cannot contain. Neither needs a privilege, and neither depends on how
// the program was linked.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "programs/launch/sandbox/inherited.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::sandbox {

class Sandbox {
 public:
  /// Sets the files back to how the first run found them, and moves this process to the program's working directory
  /// among them. Throws `Blocked`.
  Sandbox(const protocol::Plan& plan, const std::filesystem::path& runDirectory, protocol::SandboxReport& report);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// In the program's process, first of all. It writes a byte to `pipe` when it is done.
  static void allowTracing(const Descriptor& pipe);
  /// In the launcher. Waits for that byte, starts the tracer, and returns once that follows `program`. False if it
  /// cannot.
  bool startTracer(pid_t program, const Descriptor& pipe);
  /// In the program's process, once the tracer follows it and just before its exec. False if that must not happen.
  bool enter();

 private:
  [[noreturn]] void trace(pid_t program, pid_t launcher, const Descriptor& ready);
  [[noreturn]] void watchLimit();

  Reporter reporter_;
  Settings settings_;
  History history_;
  ScratchLimit limit_;
  Overlay overlay_;
  InputCheck inputs_;
  std::optional<InheritedDescriptors> inherited_;
};

/// Makes a sandbox, has `run` use it, and clears up. `run` is not called if there can be no sandbox.
protocol::SandboxReport contain(const protocol::Plan& plan, const std::filesystem::path& runDirectory,
                                const std::function<void(Sandbox&)>& run);

}  // namespace ridgeline::sandbox
