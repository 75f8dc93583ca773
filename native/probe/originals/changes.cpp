#include "probe/originals/changes.hpp"

#include <cstdio>
#include <string_view>

#include "probe/guards.hpp"
#include "probe/originals/backups.hpp"
#include "probe/originals/listing_order.hpp"
#include "probe/replay/seeds/entropy.hpp"

namespace ridgeline::probe {
namespace {

/// A small file is kept even if the run has not been seen to read it: libc and static programs read unseen.
constexpr std::int64_t smallFileBytes = 64 << 10;

FileStatus statusOf(Place place, bool follows) {
  if (place.path == nullptr) return FileStatus::of(place.directory);
  return FileStatus::of(place.path, follows ? 0 : AT_SYMLINK_NOFOLLOW, place.directory);
}

std::uint8_t mark(const FileStatus& file, std::uint8_t marks = 0) {
  return probe::mark(file.device, file.inode, marks);
}

bool isFromBeforeRun(const FileStatus& file) {
  return file.born <= inodeTable()->start && (mark(file) & wasCreated) == 0;
}

bool isKernelFile(const Path& path) {
  const std::string_view text(path.data());
  return text.starts_with("/proc/") || text.starts_with("/sys/");
}

/// Lets one thread or rank at a time keep a file, so that none starts to write while another still copies.
class BackupLock {
 public:
  explicit BackupLock(const FileStatus& file) : file_(file) {
    // The other one may have been killed, or be the code that this signal handler interrupted.
    constexpr int mostPauses = 5000;
    constexpr timespec pause{0, 1'000'000};
    for (int count = 0; count < mostPauses && (mark(file, isBeingKept) & isBeingKept) != 0; ++count)
      syscall(SYS_nanosleep, &pause, nullptr);
  }
  BackupLock(const BackupLock&) = delete;
  BackupLock& operator=(const BackupLock&) = delete;
  ~BackupLock() { unmark(file_.device, file_.inode, isBeingKept); }

 private:
  const FileStatus& file_;
};

void recordWriting(Place place, const FileStatus& file, int flags) {
  if (!file.isFile() || file.links == 0 || !isFromBeforeRun(file)) return;
  const BackupLock lock(file);
  const std::uint8_t marks = mark(file);
  const bool truncates = (flags & O_TRUNC) != 0;
  // A descriptor that also reads could be mapped and written anywhere. Nobody does that to a large log.
  const bool appends =
      (flags & O_APPEND) != 0 && !truncates && ((flags & O_ACCMODE) == O_WRONLY || file.bytes > smallFileBytes);
  if ((marks & isRecorded) != 0 || (appends && (marks & wasAppendedTo) != 0)) return;
  // Something unseen has written to it already. A record would pass its contents off as the original.
  const std::int64_t start = inodeTable()->start;
  if (file.modified > start && file.changed > start && (marks & (wasAppendedTo | hasAttributes)) == 0) return;

  const Draft draft(appends ? Event::appended : Event::written);
  if (!draft || !findPath(draft->path, place.directory, place.path, true) || isKernelFile(draft->path)) return;
  draft.describe(file);
  const bool mayBeRead = !truncates || (marks & wasRead) != 0 || file.bytes <= smallFileBytes;
  if (!appends && mayBeRead) backUpByCopy(draft, file);
  draft.append();
  mark(file, appends ? wasAppendedTo : isRecorded);
}

void recordCreation(Place place, std::int64_t time, bool isNewFile) {
  const Draft draft(Event::created);
  if (!draft || !findPath(draft->path, place.directory, place.path, false)) return;
  if (isNewFile) mark(statusOf(place, false), wasCreated);
  draft->record.time = time;
  draft.append();
}

}  // namespace

Opening::Opening(Place place, int flags) : flags_(flags) {
  const bool mayChange = (flags & O_ACCMODE) != O_RDONLY || (flags & (O_CREAT | O_TRUNC)) != 0;
  if (!mayChange || (flags & O_PATH) != 0 || place.path == nullptr || inodeTable() == nullptr) return;
  const KeepErrno keepErrno;
  const std::int64_t time = protocol::timeOfDay();
  const FileStatus file = statusOf(place, true);
  const bool isExclusive = (flags & O_CREAT) != 0 && (flags & O_EXCL) != 0;
  if (!file.exists()) {
    absentAt_ = time;
  } else if (!isExclusive && ((flags & O_ACCMODE) != O_RDONLY || (flags & O_TRUNC) != 0)) {
    recordWriting(place, file, flags);
  }
}

void Opening::succeeded(int descriptor) const {
  const KeepErrno keepErrno;
  struct stat status{};
  if (fstat(descriptor, &status) != 0) return;
  noteOpened(descriptor, status);
  if (inodeTable() == nullptr || !S_ISREG(status.st_mode)) return;
  if (absentAt_ != 0) {
    recordCreation({descriptor, nullptr}, absentAt_, true);
  } else if ((flags_ & O_ACCMODE) != O_WRONLY && status.st_size > smallFileBytes) {
    probe::mark(status.st_dev, status.st_ino, wasRead);
  }
}

Creation::Creation() : time_(inodeTable() != nullptr ? protocol::timeOfDay() : 0) {}

void Creation::succeeded(Place place) const {
  if (time_ == 0) return;
  const KeepErrno keepErrno;
  // A hard link is a new name for an old file.
  const FileStatus status = statusOf(place, false);
  recordCreation(place, time_, status.isDirectory() || status.links == 1);
}

Removal::Removal(Place place) : draft_(Event::removed) {
  if (!draft_ || place.path == nullptr) return;
  const KeepErrno keepErrno;
  const FileStatus file = statusOf(place, false);
  if (!file.exists()) return;
  recordListingOrder(place, draft_->path);
  // Undoing an earlier change may need a directory that the run itself had made.
  if (!file.isDirectory() && !isFromBeforeRun(file)) return;
  isPending_ = findPath(draft_->path, place.directory, place.path, false);
  if (!isPending_) return;
  draft_.describe(file);
  if (file.isLink())
    syscall(SYS_readlinkat, place.directory, place.path, draft_->other.data(), draft_->other.size() - 1);
  // The kernel and the loader read programs unseen.
  const bool mayBeRead = (mark(file) & wasRead) != 0 || file.bytes <= smallFileBytes || (file.mode & S_IXUSR) != 0;
  if (!file.isFile() || !mayBeRead) return;
  backUpByLink(draft_, file);
  if (draft_->other[0] == '\0') backUpByCopy(draft_, file);
}

Removal::~Removal() {
  const KeepErrno keepErrno;
  if (isPending_ && S_ISREG(draft_->record.mode) && draft_->other[0] != '\0')
    syscall(SYS_unlinkat, AT_FDCWD, draft_->other.data(), 0);
}

void Removal::succeeded() {
  const KeepErrno keepErrno;
  if (isPending_) draft_.append();
  isPending_ = false;
}

Renaming::Renaming(Place from, Place to, unsigned flags)
    : replaced_({to.directory, (flags & (RENAME_EXCHANGE | RENAME_NOREPLACE)) == 0 ? to.path : nullptr}),
      draft_((flags & RENAME_EXCHANGE) != 0 ? Event::exchanged : Event::renamed) {
  if (!draft_ || from.path == nullptr || to.path == nullptr) return;
  const KeepErrno keepErrno;
  const FileStatus source = statusOf(from, false);
  const FileStatus target = statusOf(to, false);
  if (source.exists()) recordListingOrder(from, draft_->path);
  // Between two names of one file, a rename succeeds and does nothing.
  const bool isSameFile = target.exists() && source.device == target.device && source.inode == target.inode;
  // The path of the target may lead through the source, so it too is resolved beforehand.
  isChange_ = !isSameFile && findPath(draft_->path, from.directory, from.path, false) &&
              findPathOfName(draft_->other, to.directory, to.path);
}

void Renaming::succeeded() {
  if (!isChange_) return;
  const KeepErrno keepErrno;
  replaced_.succeeded();
  draft_.append();
}

void beforeWriting(Place place, int flags) {
  if (inodeTable() == nullptr) return;
  const KeepErrno keepErrno;
  recordWriting(place, statusOf(place, true), flags);
}

void beforeChangingAttributes(Place place) {
  if (inodeTable() == nullptr) return;
  const KeepErrno keepErrno;
  const FileStatus file = statusOf(place, true);
  if ((!file.isFile() && !file.isDirectory()) || !isFromBeforeRun(file) ||
      (mark(file, hasAttributes) & hasAttributes) != 0)
    return;
  if (const Draft draft(Event::attributes); draft && findPath(draft->path, place.directory, place.path, true)) {
    draft.describe(file);
    draft.append();
  }
}

}  // namespace ridgeline::probe
