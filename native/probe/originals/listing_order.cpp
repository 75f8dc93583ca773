#include "probe/originals/listing_order.hpp"

#include <dirent.h>

#include <cstddef>
#include <cstdio>
#include <cstring>

#include "base/descriptor.hpp"

namespace ridgeline::probe {
namespace {

/// Some 10,000 names, which take a few milliseconds.
constexpr int mostRecords = 100;

/// The names take less room than the kernel's entries for them.
void copyNames(const char* entries, std::size_t bytes, char* names) {
  for (std::size_t at = 0; at < bytes;) {
    names = stpcpy(stpcpy(names, &entries[at + offsetof(dirent64, d_name)]), "/");
    decltype(dirent64::d_reclen) length = 0;
    std::memcpy(&length, &entries[at + offsetof(dirent64, d_reclen)], sizeof length);
    at += length;
  }
}

}  // namespace

void recordListingOrder(Place place, Path& scratch) {
  nameParent(scratch, place.path);
  const FileStatus status = FileStatus::of(scratch.data(), 0, place.directory);
  if (!status.isDirectory() || (mark(status.device, status.inode, wasListed) & wasListed) != 0) return;
  const Descriptor directory(syscall(SYS_openat, place.directory, scratch.data(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const Draft draft(Event::listed);
  if (!draft || !findPath(draft->path, directory.get(), nullptr, true)) return;
  for (int count = 0; count < mostRecords; ++count) {
    const long bytes = syscall(SYS_getdents64, directory.get(), scratch.data(), scratch.size());
    if (bytes <= 0) break;
    copyNames(scratch.data(), static_cast<std::size_t>(bytes), draft->other.data());
    draft.append();
  }
}

}  // namespace ridgeline::probe
