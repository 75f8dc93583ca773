#include "programs/launch/sandbox/calls/ipc.hpp"

#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/syscall.h>

#include <filesystem>

#include "base/descriptor.hpp"
#include "base/split.hpp"

namespace ridgeline::sandbox {
namespace {

using Kind = protocol::IpcKind;

/// libc sets this bit of a command to ask for the present layout of the structures.
constexpr int layoutFlag = 0x100;

std::string directoryOf(const Settings& settings) { return settings.hostDirectory + "/ipc"; }
std::string nameOf(Kind kind) { return std::array{"shm", "sem", "msg"}[static_cast<std::size_t>(kind)]; }
std::string entryOfId(Kind kind, int id) { return nameOf(kind) + "-id-" + std::to_string(id); }
std::string entryOfKey(Kind kind, key_t key) { return nameOf(kind) + "-key-" + std::to_string(key); }

int getReal(Kind kind, key_t key, std::size_t size, int flags) {
  if (kind == Kind::sharedMemory) return shmget(key, size, flags);
  return kind == Kind::semaphores ? semget(key, static_cast<int>(size), flags) : msgget(key, flags);
}

std::string describe(Kind kind, const std::string& which) {
  return std::array{"shared memory ", "semaphores ", "message queue "}[static_cast<std::size_t>(kind)] + which;
}

}  // namespace

Ipc::Ipc(const Context& context) : context_(context), registry_(directoryOf(context.settings)) {}

bool Ipc::handle(Call& call) {
  const int first = call.intAt(0);
  switch (call.number) {
    case SYS_shmget: call.answer = get(Kind::sharedMemory, first, call.arguments[1], call.intAt(2)); break;
    case SYS_semget:
      call.answer = get(Kind::semaphores, first, static_cast<unsigned>(call.intAt(1)), call.intAt(2));
      break;
    case SYS_msgget: call.answer = get(Kind::messages, first, 0, call.intAt(1)); break;
    case SYS_shmctl: control(call, Kind::sharedMemory, call.intAt(1)); break;
    case SYS_semctl: control(call, Kind::semaphores, call.intAt(2)); break;
    case SYS_msgctl: control(call, Kind::messages, call.intAt(1)); break;
    case SYS_shmat: requireOwn(Kind::sharedMemory, first); break;
    case SYS_semop:
    case SYS_semtimedop: requireOwn(Kind::semaphores, first); break;
    case SYS_msgsnd:
    case SYS_msgrcv: requireOwn(Kind::messages, first); break;
    default: return false;
  }
  return true;
}

int Ipc::get(Kind kind, key_t key, std::size_t size, int flags) {
  if (key == IPC_PRIVATE) return create(kind, size, flags);
  const bool isExclusive = (flags & IPC_CREAT) != 0 && (flags & IPC_EXCL) != 0;
  const std::string entry = entryOfKey(kind, key);
  if (const auto id = registry_.find(entry)) {
    if (isExclusive) throw Failed{EEXIST};
    return std::stoi(*id);
  }
  const Change* original = context_.history.firstUseOf(kind, key);
  const bool existed =
      !registry_.has(entry + "-removed") && (original != nullptr ? original->mode != 0 : getReal(kind, key, 0, 0) >= 0);
  if (existed && isExclusive) throw Failed{EEXIST};
  if (existed && (original == nullptr || original->other.empty() || context_.settings.mayReachOutside)) {
    context_.reachOutside(Block::ipc, describe(kind, "with the key " + std::to_string(key)));
    const int id = getReal(kind, key, size, flags);
    passOnFailure(id);
    return id;
  }
  if (!existed && (flags & IPC_CREAT) == 0) throw Failed{ENOENT};
  const int id = existed ? restore(*original, flags) : create(kind, size, flags);
  // Another rank may have been quicker.
  return registry_.add(entry, std::to_string(id)) ? id : get(kind, key, size, flags);
}

int Ipc::create(Kind kind, std::size_t size, int flags) {
  const int id = getReal(kind, IPC_PRIVATE, size, flags | S_IRUSR | S_IWUSR);
  passOnFailure(id);
  if (kind == Kind::sharedMemory) {
    void* memory = shmat(id, nullptr, 0);
    shmctl(id, IPC_RMID, nullptr);
    passOnFailure(reinterpret_cast<long>(memory));
    segments_[id] = memory;
  }
  registry_.add(entryOfId(kind, id), std::to_string(getppid()));
  return id;
}

int Ipc::restore(const Change& original, int flags) {
  const auto bytes = static_cast<std::size_t>(original.bytes);
  const int id = create(Kind::sharedMemory, bytes, flags);
  if (Descriptor::open(original.other.c_str(), O_RDONLY).read(segments_[id], bytes) != original.bytes) {
    context_.reporter.differ(Difference::lostFile,
                             describe(Kind::sharedMemory, "with the key " + std::to_string(original.id)));
  }
  return id;
}

void Ipc::control(Call& call, Kind kind, int command) {
  const int id = call.intAt(0);
  command &= ~layoutFlag;
  if (command == IPC_STAT || command == IPC_INFO) return;
  requireOwn(kind, id);
  if (command != IPC_RMID || !isOwn(kind, id)) return;
  for (const auto& file : std::filesystem::directory_iterator(registry_.directory())) {
    const std::string entry = file.path().filename();
    if (!entry.starts_with(nameOf(kind) + "-key-") || registry_.find(entry) != std::to_string(id)) continue;
    registry_.add(entry + "-removed");
    registry_.erase(entry);
  }
  if (kind != Kind::sharedMemory) return registry_.erase(entryOfId(kind, id));
  if (const auto segment = segments_.extract(id)) shmdt(segment.mapped());
  call.answer = 0;
}

bool Ipc::isOwn(Kind kind, int id) const { return registry_.has(entryOfId(kind, id)); }

void Ipc::requireOwn(Kind kind, int id) const {
  if (isOwn(kind, id)) return;
  // An id that leads nowhere is a mistake of the program's, or one of its own that it has removed.
  msqid_ds queue{};
  semid_ds semaphores{};
  shmid_ds segment{};
  passOnFailure(kind == Kind::sharedMemory ? shmctl(id, IPC_STAT, &segment)
                : kind == Kind::semaphores ? semctl(id, 0, IPC_STAT, &semaphores)
                                           : msgctl(id, IPC_STAT, &queue));
  context_.reachOutside(Block::ipc, describe(kind, "with the id " + std::to_string(id)));
}

void removeIpcObjects(const Settings& settings) {
  std::error_code missing;
  for (const auto& file : std::filesystem::directory_iterator(directoryOf(settings), missing)) {
    const std::vector<std::string> parts = split(file.path().filename().native(), '-');
    if (parts.size() != 3 || parts[1] != "id" || readLink(file.path()) != std::to_string(getpid())) continue;
    if (parts[0] == nameOf(Kind::semaphores)) semctl(std::stoi(parts[2]), 0, IPC_RMID);
    if (parts[0] == nameOf(Kind::messages)) msgctl(std::stoi(parts[2]), IPC_RMID, nullptr);
  }
}

}  // namespace ridgeline::sandbox
