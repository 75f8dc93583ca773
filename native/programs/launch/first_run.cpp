#include "programs/launch/first_run.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <thread>

#include "base/bytes.hpp"
#include "base/file_copy.hpp"
#include "base/file_status.hpp"
#include "base/pipe.hpp"
#include "programs/launch/proc.hpp"
#include "programs/launch/sandbox/paths.hpp"
#include "protocol/plan.hpp"
#include "protocol/rank.hpp"

namespace ridgeline::launch {
namespace {

using Event = protocol::HistoryRecord::Event;

constexpr std::int64_t largestPipeCopy = std::int64_t{4} << 30;

bool createInodeTable(const std::string& path) {
  const Descriptor file = Descriptor::open(path.c_str(), O_RDWR | O_CREAT);
  // The blocks are taken now, because a store to a mapped hole on a full disk raises SIGBUS.
  if (!file || posix_fallocate(file.get(), 0, sizeof(protocol::InodeTable)) != 0) return false;
  void* table = mmap(nullptr, sizeof(protocol::InodeTable), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
  if (table == MAP_FAILED) return false;
  std::int64_t unset = 0;
  static_cast<protocol::InodeTable*>(table)->start.compare_exchange_strong(unset, protocol::timeOfDay());
  munmap(table, sizeof(protocol::InodeTable));
  return true;
}

/// The kernel dates files by a clock that lags by up to a tick. Until that has caught up, a change would look older
/// than the run.
void awaitFileClock() {
  const auto present = static_cast<std::uint64_t>(protocol::timeOfDay());
  for (timespec coarse{}; clock_gettime(CLOCK_REALTIME_COARSE, &coarse) == 0 && toNanoseconds(coarse) <= present;)
    std::this_thread::sleep_for(std::chrono::microseconds(250));
}

protocol::HistoryRecord describe(int descriptor, int rank) {
  return {.event = Event::descriptor,
          .id = descriptor,
          .detail = rank,
          .mode = FileStatus::of(descriptor).mode,
          .bytes = lseek(descriptor, 0, SEEK_CUR)};
}

bool isNamedIn(char** argv, int descriptor) {
  const std::string name = "/fd/" + std::to_string(descriptor);
  for (; *argv != nullptr; ++argv) {
    if (std::string_view(*argv).ends_with(name)) return true;
  }
  return false;
}

bool writeAll(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.get(), bytes.data(), bytes.size());
    if (written <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

}  // namespace

FirstRun::FirstRun(char** argv) {
  const char* directory = std::getenv(protocol::replayVariable);
  if (directory == nullptr || *directory == '\0') return;
  directory_ = directory;
  const std::string stem = directory_ + "/" + sandbox::hostName();
  history_ = Descriptor::open((stem + protocol::historySuffix).c_str(), O_WRONLY | O_CREAT | O_APPEND);
  if (history_ && createInodeTable(stem + protocol::inodesSuffix)) setenv(protocol::historyVariable, stem.c_str(), 1);
  const int rank = protocol::rankOfThisProcess().index;
  append({.event = Event::began, .id = getpid(), .detail = rank});
  append(describe(STDIN_FILENO, rank));
  for (const int descriptor : inheritedDescriptors()) {
    const protocol::HistoryRecord record = describe(descriptor, rank);
    append(record);
    // Any other pipe may have more readers, such as make's for its jobs, whose data we must not take.
    const bool isInput = S_ISFIFO(record.mode) && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY;
    if (isInput && isNamedIn(argv, descriptor)) interpose(descriptor);
  }
  awaitFileClock();
}

FirstRun::~FirstRun() { append({.event = Event::ended}); }

void FirstRun::begin(pid_t program) {
  append({.event = Event::process, .id = program, .detail = getpid()});
  // The pipe's writer need never end, so nothing waits for these threads.
  for (Relay& relay : relays_) std::thread(pump, std::move(relay)).detach();
}

void FirstRun::append(protocol::HistoryRecord record) const {
  const std::string noTexts(2, '\0');
  record.size = static_cast<std::uint32_t>(sizeof record + noTexts.size());
  record.time = protocol::timeOfDay();
  writeAll(history_, std::string(bytesOf(record)).append(noTexts));
}

void FirstRun::interpose(int descriptor) {
  Pipe pipe = Pipe::open();
  if (!pipe) return;
  relays_.push_back({Descriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, 0)), std::move(pipe.writer),
                     directory_ + "/" + protocol::pipeCopyPrefix + std::to_string(descriptor)});
  dup2(pipe.reader.get(), descriptor);
}

void FirstRun::pump(const Relay& relay) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
  Descriptor copy = Descriptor::open(relay.copyPath.c_str(), O_WRONLY | O_CREAT | O_EXCL);
  std::int64_t room = std::min(largestPipeCopy, freeBytes(relay.copyPath.c_str()) / 4);
  std::vector<char> block(std::size_t{1} << 16U);
  for (long length = 0; (length = relay.source.read(block.data(), block.size())) > 0;) {
    const std::string_view bytes(block.data(), static_cast<std::size_t>(length));
    // The copy comes first, so that it has all that the program has read.
    room -= length;
    if (copy && (room < 0 || !writeAll(copy, bytes))) {
      unlink(relay.copyPath.c_str());
      copy = {};
    }
    if (!writeAll(relay.sink, bytes)) return;
  }
}

}  // namespace ridgeline::launch
