// The functions of libc that add, remove or move a name.
#include <semaphore.h>

#include <array>
#include <cstdio>

#include "probe/originals/changes.hpp"
#include "probe/originals/wrapper.hpp"
#include "probe/replay/seeds/seed_replay.hpp"

namespace ridgeline::probe {
namespace {

/// POSIX shared memory and semaphores are files, which libc opens without going through `open`.
class SharedName {
 public:
  SharedName(const char* prefix, const char* name) {
    while (*name == '/') ++name;
    std::snprintf(path_.data(), path_.size(), "/dev/shm/%s%s", prefix, name);
  }

  [[nodiscard]] Place place() const { return here(path_.data()); }

 private:
  std::array<char, NAME_MAX + sizeof "/dev/shm/sem."> path_{};
};

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define RIDGELINE_CREATE(name, parameters, arguments, ...) \
  RIDGELINE_WRAP(int, name, parameters) {                  \
    const Creation creation;                               \
    const int result = next_##name.get() arguments;        \
    if (result == 0) creation.succeeded(__VA_ARGS__);      \
    return result;                                         \
  }
#define RIDGELINE_CHANGE(Change, name, parameters, arguments, ...) \
  RIDGELINE_WRAP(int, name, parameters) {                          \
    Change change(__VA_ARGS__);                                    \
    const int result = next_##name.get() arguments;                \
    if (result == 0) change.succeeded();                           \
    return result;                                                 \
  }
// NOLINTEND(bugprone-macro-parentheses)

using Text = const char*;

RIDGELINE_CREATE(mkdirat, (int at, Text path, mode_t mode), (at, path, mode), {at, path})
RIDGELINE_CREATE(mkfifo, (Text path, mode_t mode), (path, mode), here(path))
RIDGELINE_CREATE(mkfifoat, (int at, Text path, mode_t mode), (at, path, mode), {at, path})
RIDGELINE_CREATE(symlink, (Text target, Text path), (target, path), here(path))
RIDGELINE_CREATE(symlinkat, (Text target, int at, Text path), (target, at, path), {at, path})
RIDGELINE_CREATE(link, (Text from, Text path), (from, path), here(path))
RIDGELINE_CREATE(linkat, (int fromAt, Text from, int at, Text path, int flags), (fromAt, from, at, path, flags),
                 {at, path})

RIDGELINE_CHANGE(Removal, unlink, (Text path), (path), here(path))
RIDGELINE_CHANGE(Removal, unlinkat, (int at, Text path, int flags), (at, path, flags), Place{at, path})
RIDGELINE_CHANGE(Removal, remove, (Text path), (path), here(path))
RIDGELINE_CHANGE(Removal, rmdir, (Text path), (path), here(path))
RIDGELINE_CHANGE(Removal, shm_unlink, (Text name), (name), SharedName("", name).place())
RIDGELINE_CHANGE(Removal, sem_unlink, (Text name), (name), SharedName("sem.", name).place())
RIDGELINE_CHANGE(Renaming, rename, (Text from, Text to), (from, to), here(from), here(to), 0)
RIDGELINE_CHANGE(Renaming, renameat, (int fromAt, Text from, int at, Text to), (fromAt, from, at, to), {fromAt, from},
                 {at, to}, 0)
RIDGELINE_CHANGE(Renaming, renameat2, (int fromAt, Text from, int at, Text to, unsigned flags),
                 (fromAt, from, at, to, flags), {fromAt, from}, {at, to}, flags)

RIDGELINE_WRAP(int, mkdir, (Text path, mode_t mode)) {
  const Creation creation;
  const int result = next_mkdir.get()(path, mode);
  if (result != 0) return result;
  creation.succeeded(here(path));
  struct stat made{};
  made.st_mode = S_IFDIR | mode;
  settleSeed(made);
  return result;
}

RIDGELINE_WRAP(char*, mkdtemp, (char* pattern)) {
  const Creation creation;
  char* path = next_mkdtemp.get()(pattern);
  if (path != nullptr) creation.succeeded(here(path));
  return path;
}

RIDGELINE_WRAP(int, shm_open, (Text name, int flags, mode_t mode)) {
  const Opening opening(SharedName("", name).place(), flags);
  const int descriptor = next_shm_open.get()(name, flags, mode);
  if (descriptor >= 0) opening.succeeded(descriptor);
  return descriptor;
}

// The last two arguments are optional, and passed on unseen.
RIDGELINE_WRAP(sem_t*, sem_open, (Text name, int flags, mode_t mode, unsigned value)) {
  const SharedName file("sem.", name);
  const Creation creation;
  const bool isNew = inodeTable() != nullptr && !FileStatus::of(file.place().path).exists();
  if (!isNew && (flags & O_EXCL) == 0) beforeWriting(file.place(), O_RDWR);
  sem_t* semaphore = next_sem_open.get()(name, flags, mode, value);
  if (semaphore != SEM_FAILED && isNew) creation.succeeded(file.place());
  return semaphore;
}

}  // namespace ridgeline::probe
