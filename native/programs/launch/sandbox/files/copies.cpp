#include "programs/launch/sandbox/files/copies.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/file_copy.hpp"
#include "programs/launch/sandbox/paths.hpp"
#include "programs/launch/sandbox/report.hpp"

namespace ridgeline::sandbox {
namespace {

constexpr std::chrono::milliseconds pause{1};

/// A symbolic link beside a hollow copy, to "BYTES:SOURCE". The rank that fills the copy renames it meanwhile.
/// These names are also tried beside the program's own files.
std::string noteOf(const std::string& copy) { return copy + ".ridgeline-source"; }
std::string claimOf(const std::string& copy) { return copy + ".ridgeline-filling"; }
std::string changeMarkOf(const std::string& copy) { return copy + ".ridgeline-changed"; }

std::string directoryOf(const Mount& mount) { return mount.store + "/copies"; }

struct Source {
  std::int64_t bytes;
  std::string path;
};

std::optional<Source> sourceOf(const std::string& copy) {
  const std::string note = readLink(noteOf(copy));
  if (note.empty()) return std::nullopt;
  return Source{std::stoll(note), note.substr(note.find(':') + 1)};
}

bool writeNote(const std::string& copy, const Source& source) {
  return symlink((std::to_string(source.bytes) + ":" + source.path).c_str(), noteOf(copy).c_str()) == 0;
}

/// Opens a copy for writing whatever its mode, and leaves its mode and its time as they were.
class Rewrite {
 public:
  explicit Rewrite(std::string copy) : copy_(std::move(copy)), before_(FileStatus::of(copy_.c_str())) {
    chmod(copy_.c_str(), S_IRUSR | S_IWUSR);
    file_ = Descriptor::open(copy_.c_str(), O_WRONLY);
    requireScratch(static_cast<bool>(file_));
  }
  Rewrite(const Rewrite&) = delete;
  Rewrite& operator=(const Rewrite&) = delete;
  ~Rewrite() {
    file_ = {};
    Copies::setAttributes(copy_, before_.mode, before_.modified);
  }

  [[nodiscard]] const Descriptor& file() const { return file_; }

 private:
  std::string copy_;
  FileStatus before_;
  Descriptor file_;
};

/// If that rank dies meanwhile, the job is ended.
void awaitOtherRank(const std::string& copy) {
  while (!readLink(claimOf(copy)).empty()) std::this_thread::sleep_for(pause);
}

}  // namespace

std::string Copies::pathFor(const std::string& original, const FileStatus& status) const {
  const Mount& mount = mounts_.of(original);
  // Each host has its own device number for a network file system.
  const std::string device = mount.isNetwork ? digestOf(mount.point) : std::to_string(status.device);
  return directoryOf(mount) + "/" + device + "-" + std::to_string(status.inode);
}

std::string Copies::add(const std::string& original, const FileStatus& status) const {
  std::string copy = pathFor(original, status);
  // Only one rank can make this link, and the copy gets its name when it is ready.
  if (symlink("-", (copy + ".made").c_str()) != 0) {
    requireScratch(errno == EEXIST);
    while (!FileStatus::of(copy.c_str()).exists()) std::this_thread::sleep_for(pause);
    return copy;
  }
  const std::string draft = addEmpty(original);
  requireScratch(truncate(draft.c_str(), status.bytes) == 0 && writeNote(copy, {status.bytes, original}));
  setAttributes(draft, status.mode, status.modified);
  requireScratch(rename(draft.c_str(), copy.c_str()) == 0);
  return copy;
}

std::string Copies::addEmpty(const std::string& path) const {
  std::string copy = directoryOf(mounts_.of(path)) + "/XXXXXX";
  requireScratch(static_cast<bool>(Descriptor(mkostemp(copy.data(), O_CLOEXEC))));
  return copy;
}

void Copies::reset(const std::string& copy, const std::string& source, std::int64_t bytes) {
  forgetSource(copy);
  const Rewrite rewrite(copy);
  requireScratch(ftruncate(rewrite.file().get(), bytes) == 0 && (bytes == 0 || writeNote(copy, {bytes, source})));
}

void Copies::shorten(const std::string& copy, std::int64_t bytes) {
  const std::optional<Source> source = sourceOf(copy);
  reset(copy, source && source->bytes >= bytes ? source->path : "", bytes);
}

void Copies::setAttributes(const std::string& copy, mode_t mode, std::int64_t modified) {
  const std::array times{timespec{0, UTIME_OMIT}, toTimespec(static_cast<std::uint64_t>(modified))};
  utimensat(AT_FDCWD, copy.c_str(), times.data(), 0);
  chmod(copy.c_str(), mode & ACCESSPERMS);
}

bool Copies::fill(const std::string& copy) const {
  const std::optional<Source> source = sourceOf(copy);
  if (source && source->path.empty()) return false;
  if (!source || rename(noteOf(copy).c_str(), claimOf(copy).c_str()) != 0) {
    awaitOtherRank(copy);
    return true;
  }
  const Descriptor original = Descriptor::open(source->path.c_str(), O_RDONLY);
  const bool isReadable = original && FileStatus::of(original.get()).bytes >= source->bytes;
  if (isReadable) {
    const Rewrite rewrite(copy);
    const bool isWhole = FileStatus::of(original.get()).bytes == source->bytes;
    if (!isWhole || !reflink(original, rewrite.file())) {
      limit_.requireRoomFor(source->bytes);
      requireScratch(copyBytes(original, rewrite.file(), source->bytes));
    }
  }
  unlink(claimOf(copy).c_str());
  return isReadable;
}

void Copies::forgetSource(const std::string& copy) {
  unlink(noteOf(copy).c_str());
  unlink(changeMarkOf(copy).c_str());
  awaitOtherRank(copy);
}

void Copies::markAsChanged(const std::string& copy) {
  requireScratch(symlink("-", changeMarkOf(copy).c_str()) == 0 || errno == EEXIST);
}

bool Copies::isMarkedAsChanged(const std::string& copy) { return !readLink(changeMarkOf(copy)).empty(); }

}  // namespace ridgeline::sandbox
