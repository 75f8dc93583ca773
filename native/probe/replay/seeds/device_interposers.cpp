// The functions that may read /dev/random or /dev/urandom. For any other descriptor, each costs one look at its mark.
// They are cancellation points, so nothing that needs a destructor is alive while they wait.
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "probe/next.hpp"
#include "probe/replay/replayed_thread.hpp"
#include "probe/replay/seeds/entropy.hpp"
#include "probe/replay/seeds/seed_replay.hpp"

/// glibc's other name for `read`.
extern "C" ssize_t libcRead(int descriptor, void* buffer, std::size_t size) __asm__("__read");

namespace ridgeline::probe {
namespace {

using std::size_t;

constinit Next<ssize_t(int, void*, size_t)> nextRead("read");
constinit Next<ssize_t(int, void*, size_t, size_t)> nextCheckedRead("__read_chk");
constinit Next<ssize_t(int, const iovec*, int)> nextReadVector("readv");
constinit Next<int(FILE*)> nextRefill("__uflow");
constinit Next<FILE*(int, const char*)> nextFdopen("fdopen");
constinit Next<int(int)> nextDup("dup");
constinit Next<int(int, int)> nextDup2("dup2");
constinit Next<int(int, int, int)> nextDup3("dup3");

/// These are called in signal handlers and after a vfork, where `dlsym` is not safe.
[[gnu::constructor]] void resolveEarly() {
  nextRead.get();
  nextCheckedRead.get();
  nextReadVector.get();
  nextDup.get();
  nextDup2.get();
  nextDup3.get();
}

bool isReplayed(const void* caller, int descriptor) {
  return replayedThread(caller) != nullptr && isEntropyDevice(descriptor);
}

/// glibc gives a stream in memory a negative number.
bool mayBeEntropyStream(const FILE* stream) { return mayBeEntropyDevice(stream->_fileno); }

/// Most reads of a stream only copy from its buffer, and a system call for each would slow the first run. That run
/// changes no data, so a stale mark does no harm there until the next refill clears it.
bool isReplayed(const void* caller, const FILE* stream, size_t size) {
  const Thread* thread = replayedThread(caller);
  if (thread == nullptr) return false;
  const bool isBuffered = static_cast<size_t>(stream->_IO_read_end - stream->_IO_read_ptr) >= size;
  return (isBuffered && thread->replayLog.mode() == protocol::Replay::record) || isEntropyDevice(stream->_fileno);
}

ssize_t afterRead(const void* caller, int descriptor, void* buffer, ssize_t count) {
  if (count > 0 && isReplayed(caller, descriptor)) {
    exchangeSeed(caller, {static_cast<std::byte*>(buffer), static_cast<size_t>(count)});
  }
  return count;
}

template <typename Read>
[[gnu::noinline]] size_t readItems(const void* caller, FILE* stream, void* buffer, size_t size, size_t count,
                                   Read read) {
  const bool isSeed = isReplayed(caller, stream, size * count);
  const size_t items = read();
  if (isSeed) exchangeSeed(caller, {static_cast<std::byte*>(buffer), size * items});
  return items;
}

[[gnu::noinline]] int readCharacter(const void* caller, FILE* stream, int (*read)(FILE*)) {
  const bool isSeed = isReplayed(caller, stream, 1);
  const int character = read(stream);
  if (!isSeed || character == EOF) return character;
  auto byte = static_cast<std::byte>(character);
  exchangeSeed(caller, {&byte, 1});
  return std::to_integer<int>(byte);
}

/// It never clears a mark, because the child of a vfork shares the marks with its parent, but not the descriptors.
int afterDuplicate(int original, int copy) {
  if (copy >= 0 && mayBeEntropyDevice(original)) isEntropyDevice(copy);
  return copy;
}

}  // namespace

// The wrappers take their symbols by label, which keeps them clear of the declarations in libc's headers.

RIDGELINE_EXPORT ssize_t wrapRead(int descriptor, void* buffer, size_t size) __asm__("read");
ssize_t wrapRead(int descriptor, void* buffer, size_t size) {
  // An allocator may read its settings while `dlsym` waits for it.
  const auto known = nextRead.known();
  const auto next = known != nullptr ? known : libcRead;
  if (!mayBeEntropyDevice(descriptor)) return next(descriptor, buffer, size);
  return afterRead(__builtin_return_address(0), descriptor, buffer, next(descriptor, buffer, size));
}

RIDGELINE_EXPORT ssize_t wrapCheckedRead(int descriptor, void* buffer, size_t size, size_t room) __asm__("__read_chk");
ssize_t wrapCheckedRead(int descriptor, void* buffer, size_t size, size_t room) {
  const auto next = nextCheckedRead.known();
  const bool isEarly = next == nullptr && size <= room;
  const ssize_t count =
      isEarly ? libcRead(descriptor, buffer, size) : nextCheckedRead.get()(descriptor, buffer, size, room);
  return mayBeEntropyDevice(descriptor) ? afterRead(__builtin_return_address(0), descriptor, buffer, count) : count;
}

RIDGELINE_EXPORT ssize_t wrapReadVector(int descriptor, const iovec* parts, int partCount) __asm__("readv");
ssize_t wrapReadVector(int descriptor, const iovec* parts, int partCount) {
  if (!mayBeEntropyDevice(descriptor)) return nextReadVector.get()(descriptor, parts, partCount);
  const ssize_t count = nextReadVector.get()(descriptor, parts, partCount);
  for (ssize_t rest = count; rest > 0; ++parts) {
    const ssize_t size = std::min(rest, static_cast<ssize_t>(parts->iov_len));
    rest -= afterRead(__builtin_return_address(0), descriptor, parts->iov_base, size);
  }
  return count;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define RIDGELINE_READ_ITEMS(name, parameters, arguments)                             \
  RIDGELINE_EXPORT size_t wrap_##name parameters __asm__(#name);                      \
  size_t wrap_##name parameters {                                                     \
    static constinit Next<size_t parameters> next(#name);                             \
    const auto read = [=] { return next.get() arguments; };                           \
    if (!mayBeEntropyStream(stream)) return read();                                   \
    return readItems(__builtin_return_address(0), stream, buffer, size, count, read); \
  }
// NOLINTEND(bugprone-macro-parentheses)
#define RIDGELINE_FREAD(name) \
  RIDGELINE_READ_ITEMS(name, (void* buffer, size_t size, size_t count, FILE* stream), (buffer, size, count, stream))
#define RIDGELINE_CHECKED_FREAD(name)                                                              \
  RIDGELINE_READ_ITEMS(name, (void* buffer, size_t room, size_t size, size_t count, FILE* stream), \
                       (buffer, room, size, count, stream))
RIDGELINE_FREAD(fread)
RIDGELINE_FREAD(fread_unlocked)
RIDGELINE_CHECKED_FREAD(__fread_chk)
RIDGELINE_CHECKED_FREAD(__fread_unlocked_chk)

#define RIDGELINE_GETC(name)                                               \
  RIDGELINE_EXPORT int wrap_##name(FILE* stream) __asm__(#name);           \
  int wrap_##name(FILE* stream) {                                          \
    static constinit Next<int(FILE*)> next(#name);                         \
    if (!mayBeEntropyStream(stream)) return next.get()(stream);            \
    return readCharacter(__builtin_return_address(0), stream, next.get()); \
  }
RIDGELINE_GETC(getc)
RIDGELINE_GETC(fgetc)
RIDGELINE_GETC(_IO_getc)
RIDGELINE_GETC(getc_unlocked)
RIDGELINE_GETC(fgetc_unlocked)

/// An optimised `getc_unlocked` takes bytes straight from the stream's buffer, and calls this when that is empty. It
/// returns the first new byte.
RIDGELINE_EXPORT int wrapRefill(FILE* stream) __asm__("__uflow");
int wrapRefill(FILE* stream) {
  const void* caller = __builtin_return_address(0);
  const int character = nextRefill.get()(stream);
  if (character == EOF || !mayBeEntropyStream(stream) || !isReplayed(caller, stream->_fileno)) return character;
  const auto bytes = std::as_writable_bytes(std::span(stream->_IO_read_ptr - 1, stream->_IO_read_end));
  exchangeSeed(caller, bytes);
  return std::to_integer<int>(bytes[0]);
}

/// NumPy reads a Python file through a stream on a copy of its descriptor, which `fcntl` makes unseen.
RIDGELINE_EXPORT FILE* wrapFdopen(int descriptor, const char* mode) __asm__("fdopen");
FILE* wrapFdopen(int descriptor, const char* mode) {
  if (replayedThread(__builtin_return_address(0)) != nullptr) isEntropyDevice(descriptor);
  return nextFdopen.get()(descriptor, mode);
}

RIDGELINE_EXPORT int wrapDup(int original) __asm__("dup");
int wrapDup(int original) { return afterDuplicate(original, nextDup.get()(original)); }

RIDGELINE_EXPORT int wrapDup2(int original, int copy) __asm__("dup2");
int wrapDup2(int original, int copy) { return afterDuplicate(original, nextDup2.get()(original, copy)); }

RIDGELINE_EXPORT int wrapDup3(int original, int copy, int flags) __asm__("dup3");
int wrapDup3(int original, int copy, int flags) {
  return afterDuplicate(original, nextDup3.get()(original, copy, flags));
}

}  // namespace ridgeline::probe
