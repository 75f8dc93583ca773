#include "probe/originals/history.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/uio.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>

#include "base/descriptor.hpp"
#include "probe/guards.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::probe {
namespace {

/// Some half a million changes. What comes later is noticed by the dates of the files.
constexpr std::uint64_t largestHistory = std::uint64_t{64} << 20;
/// A longer search would make each open slow once the table is nearly full.
constexpr std::size_t longestSearch = 64;
constexpr std::uint64_t markBits = 0xff;

enum class State : std::uint8_t { unknown, starting, known };

std::atomic<State> state = State::unknown;
protocol::InodeTable* table = nullptr;
// Copied, because the program may clear its environment.
Path historyPath;
Path replayPath;
Path linksPath;

void copyVariable(Path& path, const char* name) {
  if (const char* value = secure_getenv(name)) std::strncpy(path.data(), value, path.size() - 1);
}

protocol::InodeTable* mapTable() {
  const char* stem = secure_getenv(protocol::historyVariable);
  if (stem == nullptr) return nullptr;
  copyVariable(replayPath, protocol::replayVariable);
  copyVariable(linksPath, protocol::linksVariable);
  std::snprintf(historyPath.data(), historyPath.size(), "%s%s", stem, protocol::inodesSuffix);
  const Descriptor file = Descriptor::open(historyPath.data(), O_RDWR);
  std::snprintf(historyPath.data(), historyPath.size(), "%s%s", stem, protocol::historySuffix);
  void* memory = mmap(nullptr, sizeof *table, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
  return memory != MAP_FAILED ? static_cast<protocol::InodeTable*>(memory) : nullptr;
}

/// The slot that has the file, or that now has it. Null if there is no room.
std::atomic<std::uint64_t>* slotOf(std::uint64_t device, std::uint64_t inode) {
  constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
  const std::uint64_t hash = ((device * golden) ^ inode) * golden;
  const std::uint64_t key = (hash << 8U) | (markBits + 1);
  for (std::size_t step = 0; step < longestSearch; ++step) {
    std::atomic<std::uint64_t>& slot = table->slots[((hash >> 40U) + step) % table->slots.size()];
    std::uint64_t seen = 0;
    if (slot.compare_exchange_strong(seen, key) || (seen & ~markBits) == key) return &slot;
  }
  return nullptr;
}

void recordProcess() {
  const KeepErrno keepErrno;
  if (const Draft draft(Event::process); draft) {
    draft->record.id = getpid();
    draft->record.detail = getppid();
    draft.append();
  }
}

[[gnu::constructor]] void onLoad() {
  if (inodeTable() == nullptr) return;
  recordProcess();
  pthread_atfork(nullptr, nullptr, recordProcess);
}

}  // namespace

protocol::InodeTable* inodeTable() {
  if (state.load(std::memory_order_acquire) == State::known) return table;
  // A sanitizer may open a file before libc has set up the environment.
  if (environ == nullptr) return nullptr;
  if (State expected = State::unknown; state.compare_exchange_strong(expected, State::starting)) {
    const KeepErrno keepErrno;
    table = mapTable();
    state = State::known;
  }
  while (state != State::known) sched_yield();
  return table;
}

const char* replayDirectory() { return replayPath.data(); }
const char* linksDirectory() { return linksPath.data(); }

std::uint8_t mark(std::uint64_t device, std::uint64_t inode, std::uint8_t marks) {
  std::atomic<std::uint64_t>* slot = slotOf(device, inode);
  return slot != nullptr ? static_cast<std::uint8_t>(slot->fetch_or(marks)) : 0;
}

void unmark(std::uint64_t device, std::uint64_t inode, std::uint8_t marks) {
  if (std::atomic<std::uint64_t>* slot = slotOf(device, inode)) slot->fetch_and(~std::uint64_t{marks});
}

Draft::Draft(Event event) {
  if (inodeTable() == nullptr) return;
  const KeepErrno keepErrno;
  void* memory = mmap(nullptr, sizeof(Contents), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return;
  contents_ = new (memory) Contents;
  contents_->record = {.event = event, .time = protocol::timeOfDay()};
}

Draft::~Draft() {
  if (contents_ != nullptr) munmap(contents_, sizeof(Contents));
}

void Draft::describe(const FileStatus& status) const {
  contents_->record.mode = status.mode;
  contents_->record.bytes = status.bytes;
  contents_->record.modified = status.modified;
}

void Draft::append() const {
  auto& [record, path, other] = *contents_;
  const std::array parts{iovec{&record, sizeof record}, iovec{path.data(), std::strlen(path.data()) + 1},
                         iovec{other.data(), std::strlen(other.data()) + 1}};
  record.size = static_cast<std::uint32_t>(parts[0].iov_len + parts[1].iov_len + parts[2].iov_len);
  const std::uint64_t end = table->historyBytes += record.size;
  // Going past this limit would raise SIGXFSZ. The launchers' records are not in the sum.
  rlimit limit{};
  if (end > largestHistory || getrlimit(RLIMIT_FSIZE, &limit) != 0 || 2 * (end + sizeof(Contents)) > limit.rlim_cur)
    return;
  // One call, so that the records of several processes do not mix.
  const Descriptor file = Descriptor::open(historyPath.data(), O_WRONLY | O_APPEND);
  syscall(SYS_writev, file.get(), parts.data(), parts.size());
}

bool findPath(Path& found, int directory, const char* path, bool follows) {
  // Closing a descriptor of this kind does not release the program's locks on the file.
  const Descriptor file(
      path != nullptr ? syscall(SYS_openat, directory, path, O_PATH | O_CLOEXEC | (follows ? 0 : O_NOFOLLOW)) : -1);
  std::array<char, 48> link{};
  std::snprintf(link.data(), link.size(), "/proc/thread-self/fd/%d", path != nullptr ? file.get() : directory);
  const ssize_t length = readlink(link.data(), found.data(), found.size() - 1);
  found[length > 0 ? static_cast<std::size_t>(length) : 0] = '\0';
  return found[0] == '/';
}

std::string_view nameParent(Path& parent, std::string_view path) {
  while (path.ends_with('/')) path.remove_suffix(1);
  const std::size_t start = path.rfind('/') + 1;
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the precision ends it.
  std::snprintf(parent.data(), parent.size(), "%.*s.", static_cast<int>(start), path.data());
  path.remove_prefix(start);
  return path;
}

bool findPathOfName(Path& found, int directory, std::string_view path) {
  path = nameParent(found, path);
  if (!findPath(found, directory, found.data(), true)) return false;
  const std::size_t end = found[1] != '\0' ? std::strlen(found.data()) : 0;
  std::snprintf(&found[end], found.size() - end, "/%.*s", static_cast<int>(path.size()), path.data());
  return true;
}

}  // namespace ridgeline::probe
