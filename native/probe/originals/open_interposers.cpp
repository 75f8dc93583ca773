// The functions of libc that open a file, or change its length or its attributes.
#include <sys/time.h>
#include <utime.h>

#include <algorithm>
#include <cstdio>
#include <string_view>

#include "probe/originals/changes.hpp"
#include "probe/originals/wrapper.hpp"
#include "probe/python/tracing.hpp"

namespace ridgeline::probe {
namespace {

template <typename Open>
int openFile(Place place, int flags, Open open) {
  python::traceOnceStarted();
  const Opening opening(place, flags);
  const int descriptor = open();
  if (descriptor >= 0) opening.succeeded(descriptor);
  return descriptor;
}

int flagsOf(std::string_view mode) {
  mode.remove_suffix(mode.size() - std::min(mode.find(','), mode.size()));
  const bool updates = mode.find('+') != std::string_view::npos;
  if (mode.starts_with('r')) return updates ? O_RDWR : O_RDONLY;
  const int exclusive = mode.find('x') != std::string_view::npos ? O_EXCL : 0;
  return (updates ? O_RDWR : O_WRONLY) | O_CREAT | exclusive | (mode.starts_with('a') ? O_APPEND : O_TRUNC);
}

template <typename Open>
FILE* openStream(const char* path, const char* mode, Open open) {
  python::traceOnceStarted();
  const Opening opening(here(path), flagsOf(mode));
  FILE* stream = open();
  if (stream != nullptr) opening.succeeded(fileno_unlocked(stream));
  return stream;
}

/// The name of a temporary file is known only afterwards.
template <typename Open>
int openTemporary(Open open) {
  const Creation creation;
  const int descriptor = open();
  if (descriptor >= 0) creation.succeeded({descriptor, nullptr});
  return descriptor;
}

int flagsOfCut(off_t length) { return length == 0 ? O_WRONLY | O_TRUNC : O_WRONLY; }

}  // namespace

// The mode is an optional argument. Both ABIs pass it in the register of a fixed one, so it is passed on unseen.
#define RIDGELINE_OPEN(name)                                                                  \
  RIDGELINE_WRAP(int, name, (const char* path, int flags, mode_t mode)) {                     \
    return openFile(here(path), flags, [&] { return next_##name.get()(path, flags, mode); }); \
  }
#define RIDGELINE_OPEN_AT(name)                                                                                 \
  RIDGELINE_WRAP(int, name, (int directory, const char* path, int flags, mode_t mode)) {                        \
    return openFile({directory, path}, flags, [&] { return next_##name.get()(directory, path, flags, mode); }); \
  }
#define RIDGELINE_CREATE(name)                                                                                \
  RIDGELINE_WRAP(int, name, (const char* path, mode_t mode)) {                                                \
    return openFile(here(path), O_WRONLY | O_CREAT | O_TRUNC, [&] { return next_##name.get()(path, mode); }); \
  }
#define RIDGELINE_OPEN_STREAM(name)                                               \
  RIDGELINE_WRAP(FILE*, name, (const char* path, const char* mode)) {             \
    return openStream(path, mode, [&] { return next_##name.get()(path, mode); }); \
  }
#define RIDGELINE_REOPEN_STREAM(name)                                                     \
  RIDGELINE_WRAP(FILE*, name, (const char* path, const char* mode, FILE* stream)) {       \
    return openStream(path, mode, [&] { return next_##name.get()(path, mode, stream); }); \
  }
// They take up to two numbers behind the pattern.
#define RIDGELINE_OPEN_TEMPORARY(name)                                               \
  RIDGELINE_WRAP(int, name, (char* pattern, int first, int second)) {                \
    return openTemporary([&] { return next_##name.get()(pattern, first, second); }); \
  }
#define RIDGELINE_TRUNCATE(name, ofDescriptor)                          \
  RIDGELINE_WRAP(int, name, (const char* path, off_t length)) {         \
    if (path != nullptr) beforeWriting(here(path), flagsOfCut(length)); \
    return next_##name.get()(path, length);                             \
  }                                                                     \
  RIDGELINE_WRAP(int, ofDescriptor, (int descriptor, off_t length)) {   \
    beforeWriting({descriptor, nullptr}, flagsOfCut(length));           \
    return next_##ofDescriptor.get()(descriptor, length);               \
  }
// NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own.
#define RIDGELINE_CHANGE_ATTRIBUTES(name, parameters, arguments, ...) \
  RIDGELINE_WRAP(int, name, parameters) {                             \
    beforeChangingAttributes(__VA_ARGS__);                            \
    return next_##name.get() arguments;                               \
  }
// NOLINTEND(bugprone-macro-parentheses)

RIDGELINE_OPEN(open)
RIDGELINE_OPEN(open64)
RIDGELINE_OPEN(__open_2)
RIDGELINE_OPEN(__open64_2)
RIDGELINE_OPEN_AT(openat)
RIDGELINE_OPEN_AT(openat64)
RIDGELINE_OPEN_AT(__openat_2)
RIDGELINE_OPEN_AT(__openat64_2)
RIDGELINE_CREATE(creat)
RIDGELINE_CREATE(creat64)
RIDGELINE_OPEN_STREAM(fopen)
RIDGELINE_OPEN_STREAM(fopen64)
RIDGELINE_REOPEN_STREAM(freopen)
RIDGELINE_REOPEN_STREAM(freopen64)
RIDGELINE_OPEN_TEMPORARY(mkstemp)
RIDGELINE_OPEN_TEMPORARY(mkstemp64)
RIDGELINE_OPEN_TEMPORARY(mkstemps)
RIDGELINE_OPEN_TEMPORARY(mkstemps64)
RIDGELINE_OPEN_TEMPORARY(mkostemp)
RIDGELINE_OPEN_TEMPORARY(mkostemp64)
RIDGELINE_OPEN_TEMPORARY(mkostemps)
RIDGELINE_OPEN_TEMPORARY(mkostemps64)
RIDGELINE_TRUNCATE(truncate, ftruncate)
RIDGELINE_TRUNCATE(truncate64, ftruncate64)
RIDGELINE_CHANGE_ATTRIBUTES(chmod, (const char* path, mode_t mode), (path, mode), here(path))
RIDGELINE_CHANGE_ATTRIBUTES(fchmod, (int file, mode_t mode), (file, mode), {file, nullptr})
RIDGELINE_CHANGE_ATTRIBUTES(fchmodat, (int at, const char* path, mode_t mode, int flags), (at, path, mode, flags),
                            {at, path})
RIDGELINE_CHANGE_ATTRIBUTES(utime, (const char* path, const utimbuf* times), (path, times), here(path))
RIDGELINE_CHANGE_ATTRIBUTES(utimes, (const char* path, const timeval* times), (path, times), here(path))
RIDGELINE_CHANGE_ATTRIBUTES(futimens, (int file, const timespec* times), (file, times), {file, nullptr})
RIDGELINE_CHANGE_ATTRIBUTES(utimensat, (int at, const char* path, const timespec* times, int flags),
                            (at, path, times, flags), {at, path})

}  // namespace ridgeline::probe
