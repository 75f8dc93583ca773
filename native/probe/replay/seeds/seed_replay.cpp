#include "probe/replay/seeds/seed_replay.hpp"

#include <algorithm>
#include <bit>

#include "probe/replay/clocks/node_js.hpp"
#include "probe/replay/python.hpp"
#include "probe/replay/replayed_thread.hpp"

namespace ridgeline::probe {
namespace {

constexpr std::size_t wordSize = sizeof(std::uint64_t);

/// An interpreter asks for all its seeds from one place, but their sizes tell most of them apart. These sites follow
/// those of the clocks.
std::uint32_t siteOf(const void* caller, std::size_t size) {
  return (static_cast<std::uint32_t>(clockCount + std::bit_width(size)) * pageOffsets) + offsetInPage(caller);
}

/// All the entropy of Node.js goes to its copy of OpenSSL, which mixes in addresses and so cannot be made to repeat.
Thread* seededThread(const void* caller) { return isNodeCode(caller) ? nullptr : replayedThread(caller); }

void record(ThreadLog& log, std::uint32_t site, std::span<const std::byte> bytes) {
  for (std::size_t start = 0; start < bytes.size(); start += wordSize) {
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < std::min(wordSize, bytes.size() - start); ++index) {
      word |= std::to_integer<std::uint64_t>(bytes[start + index]) << (8 * index);
    }
    if (!log.append(site, word)) return;
  }
}

bool replay(ThreadLog& log, std::uint32_t site, std::span<std::byte> bytes) {
  for (std::size_t start = 0; start < bytes.size(); start += wordSize) {
    const std::optional<std::uint64_t> word = log.take(site, ThreadLog::Source::firstToAsk);
    if (!word) return false;
    for (std::size_t index = 0; index < std::min(wordSize, bytes.size() - start); ++index) {
      bytes[start + index] = static_cast<std::byte>(*word >> (8 * index));
    }
  }
  return true;
}

SeedUse useOf(std::size_t size, unsigned flags) {
  // Rust's library asks in this way for the two keys of each thread's hash maps. Old headers lack GRND_INSECURE.
  constexpr unsigned insecure = 4;
  if (flags == insecure && size == 2 * wordSize) return SeedUse::hashTable;
  constexpr std::size_t mersenneTwisterState = 624 * sizeof(std::uint32_t);
  return isPython() && size == mersenneTwisterState ? SeedUse::pythonGenerator : SeedUse::unknown;
}

}  // namespace

void exchangeSeed(const void* caller, std::span<std::byte> bytes, SeedUse use) {
  Thread* thread = seededThread(caller);
  if (thread == nullptr) return;
  ThreadLog& log = thread->replayLog;
  const ThreadLog::Access access(log);
  const std::uint32_t site = siteOf(caller, bytes.size());
  if (log.mode() == protocol::Replay::record) {
    if (access) record(log, site, bytes);
  } else if (!(access && replay(log, site, bytes)) && use != SeedUse::hashTable) {
    use == SeedUse::pythonGenerator ? log.misses().noteSeed() : log.misses().note();
  }
}

long exchangeRandomBytes(const void* caller, void* buffer, long result, unsigned flags) {
  if (result <= 0) return result;
  const auto size = static_cast<std::size_t>(result);
  exchangeSeed(caller, {static_cast<std::byte*>(buffer), size}, useOf(size, flags));
  return result;
}

void settleSeed(const struct stat& opened) {
  if (currentThread == nullptr) return;
  // `tempfile` makes its files and folders for their owner alone. It seeds its generator in whichever processes and
  // threads happen to need a name.
  const bool isTemporary =
      (opened.st_mode == (S_IFREG | 0600) && opened.st_size == 0) || opened.st_mode == (S_IFDIR | 0700);
  currentThread->replayLog.misses().settleSeed(isTemporary);
}

bool replaySeed(const void* caller, std::span<std::byte> bytes) {
  Thread* thread = seededThread(caller);
  if (thread == nullptr || thread->replayLog.mode() != protocol::Replay::replay) return false;
  const ThreadLog::Access access(thread->replayLog);
  return access && replay(thread->replayLog, siteOf(caller, bytes.size()), bytes);
}

}  // namespace ridgeline::probe
