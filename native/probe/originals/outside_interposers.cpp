// The functions of libc that name something other than a file: a socket's address, or a System V key.
#include <netinet/in.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <cstring>

#include "probe/guards.hpp"
#include "probe/originals/backups.hpp"
#include "probe/originals/changes.hpp"
#include "probe/originals/wrapper.hpp"

namespace ridgeline::probe {
namespace {

using protocol::IpcKind;

/// Stands for the device in the inode table, with the kind added, so that each key is recorded once.
constexpr std::uint64_t ipcDevice = std::uint64_t{1} << 63U;

void keepSegment(const Draft& draft, int id) {
  shmid_ds status{};
  if (shmctl(id, IPC_STAT, &status) != 0) return;
  // A segment that others have attached is how they talk to the program, and a copy of it would be silent.
  void* memory = status.shm_nattch == 0 ? shmat(id, nullptr, SHM_RDONLY) : nullptr;
  if (reinterpret_cast<std::intptr_t>(memory) <= 0) return;
  draft->record.bytes = static_cast<std::int64_t>(status.shm_segsz);
  backUpMemory(draft, {static_cast<const std::byte*>(memory), status.shm_segsz});
  shmdt(memory);
}

/// `find` gives the id of the key's object, and creates none.
template <typename Find>
void recordKey(IpcKind kind, key_t key, Find find) {
  if (key == IPC_PRIVATE || inodeTable() == nullptr) return;
  const KeepErrno keepErrno;
  const std::uint64_t device = ipcDevice + static_cast<std::uint64_t>(kind);
  if ((mark(device, static_cast<std::uint32_t>(key), isRecorded) & isRecorded) != 0) return;
  const Draft draft(Event::ipc);
  if (!draft) return;
  const int id = find();
  draft->record.id = key;
  draft->record.detail = static_cast<std::int32_t>(kind);
  draft->record.mode = id >= 0 ? S_IRUSR : 0;
  if (id >= 0 && kind == IpcKind::sharedMemory) keepSegment(draft, id);
  draft.append();
}

/// Puts the port into the record's `id`, or the socket's path into its `other`. False for any other address.
bool describeAddress(const Draft& draft, const sockaddr* address, socklen_t length) {
  if (address->sa_family == AF_INET || address->sa_family == AF_INET6) {
    draft->record.id = ntohs(reinterpret_cast<const sockaddr_in*>(address)->sin_port);
  } else if (address->sa_family == AF_UNIX && length > sizeof(sa_family_t)) {
    const auto* local = reinterpret_cast<const sockaddr_un*>(address);
    std::strncpy(draft->other.data(), local->sun_path, std::min(length - sizeof(sa_family_t), sizeof local->sun_path));
  }
  return draft->record.id != 0 || draft->other[0] != '\0';
}

}  // namespace

RIDGELINE_WRAP(int, shmget, (key_t key, std::size_t bytes, int flags)) {
  recordKey(IpcKind::sharedMemory, key, [key] { return next_shmget.get()(key, 0, 0); });
  return next_shmget.get()(key, bytes, flags);
}

RIDGELINE_WRAP(int, semget, (key_t key, int count, int flags)) {
  recordKey(IpcKind::semaphores, key, [key] { return next_semget.get()(key, 0, 0); });
  return next_semget.get()(key, count, flags);
}

RIDGELINE_WRAP(int, msgget, (key_t key, int flags)) {
  recordKey(IpcKind::messages, key, [key] { return next_msgget.get()(key, 0); });
  return next_msgget.get()(key, flags);
}

RIDGELINE_WRAP(int, bind, (int socket, const sockaddr* address, socklen_t length)) {
  const Creation creation;
  const int result = next_bind.get()(socket, address, length);
  if (result != 0) return result;
  const KeepErrno keepErrno;
  if (const Draft draft(Event::bound); draft && describeAddress(draft, address, length)) {
    draft.append();
    if (draft->other[0] != '\0') creation.succeeded(here(draft->other.data()));
  }
  return result;
}

RIDGELINE_WRAP(int, connect, (int socket, const sockaddr* address, socklen_t length)) {
  const int result = next_connect.get()(socket, address, length);
  if (result != 0 && errno != EINPROGRESS) return result;
  const KeepErrno keepErrno;
  if (const Draft draft(Event::connected); draft && describeAddress(draft, address, length)) draft.append();
  return result;
}

}  // namespace ridgeline::probe
