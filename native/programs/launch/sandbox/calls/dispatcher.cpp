#include "programs/launch/sandbox/calls/dispatcher.hpp"

#include <sys/syscall.h>

#include "programs/launch/sandbox/calls/handlers.hpp"
#include "programs/launch/sandbox/calls/numbers.hpp"

namespace ridgeline::sandbox {
namespace {

std::string describeCall(long number) {
  switch (number) {
    case SYS_ptrace: return "the system call ptrace";
    case SYS_mount: return "the system call mount";
    case SYS_unshare: return "the system call unshare";
    case SYS_setns: return "the system call setns";
    case SYS_chroot: return "the system call chroot";
    case SYS_bpf: return "the system call bpf";
    case SYS_mq_open:
    case SYS_mq_unlink: return "a POSIX message queue";
    default: return "system call " + std::to_string(number);
  }
}

}  // namespace

void Dispatcher::handle(Call& call) {
  if (handleOpen(context_, call) || handlePath(context_, call) || handleName(context_, call) ||
      handleDescriptor(context_, call) || handleProcess(context_, call) || listings_.handle(call) ||
      sockets_.handle(call) || ipc_.handle(call)) {
    return;
  }
  if (call.number == protocol::spawnRequestCall) throw Blocked{Block::spawn, ""};
  // Kernels are also built without key rings.
  const bool isOptional = call.number == SYS_keyctl || call.number == SYS_add_key || call.number == SYS_request_key;
  if (isOptional || call.number >= firstRecentCall || call.number < 0) throw Failed{ENOSYS};
  throw Blocked{Block::systemCall, describeCall(call.number)};
}

}  // namespace ridgeline::sandbox
