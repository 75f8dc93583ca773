#include "probe/replay/clock_replay.hpp"

#include <algorithm>
#include <utility>

#include "probe/clock.hpp"

namespace ridgeline::probe {
namespace {

/// Modules are loaded at other addresses in each pass, but always at the start of a page.
std::uint32_t siteOf(Clock clock, const void* caller) {
  constexpr std::uint32_t page = 4096;
  const auto offset = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(caller) % page);
  return ((static_cast<std::uint32_t>(clock) + 1) * page) + offset;
}

}  // namespace

std::uint64_t ClockReplay::read(Clock clock, const void* caller, std::uint64_t real) {
  if (log_.mode() == ClockLog::Mode::off || busy_) return real - courseOf(clock).lag;
  busy_ = true;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  std::uint64_t value = real;
  if (log_.mode() == ClockLog::Mode::record) {
    record(siteOf(clock, caller), real);
  } else {
    value = replay(clock, siteOf(clock, caller), real);
  }
  std::atomic_signal_fence(std::memory_order_seq_cst);
  busy_ = false;
  return value;
}

std::int64_t ClockReplay::beginWait() {
  if (!latest_) return 0;
  hasWaited_ = true;
  Course& course = courseOf(latest_->clock);
  course.floor = latest_->floorBefore;
  record_.replayLostAt = latest_->lostAtBefore;
  return static_cast<std::int64_t>(course.lag);
}

void ClockReplay::record(std::uint32_t site, std::uint64_t value) {
  if (chunk_ != nullptr) {
    ClockLog::Entry& last = chunk_->entries[chunk_->count - 1];
    if (last.site == site && last.nanoseconds == value && last.reads < UINT32_MAX) {
      ++last.reads;
      return;
    }
  }
  if (chunk_ == nullptr || chunk_->count == chunk_->entries.size()) chunk_ = log_.addChunk(thread_);
  if (chunk_ == nullptr) return;
  chunk_->entries[chunk_->count] = {value, site, 1};
  ++chunk_->count;
}

std::uint64_t ClockReplay::replay(Clock clock, std::uint32_t site, std::uint64_t real) {
  Course& course = courseOf(clock);
  const bool endsWait = std::exchange(hasWaited_, false);
  const std::optional<std::uint64_t> recorded = take(site);
  const std::uint64_t value = std::max(recorded.value_or(real - course.lag), course.floor);
  const Read read{clock, course.floor, record_.replayLostAt};
  course = {.floor = value, .lag = real - value};
  if (value != recorded && !endsWait && record_.replayLostAt == 0) record_.replayLostAt = now();
  // Deadlines are never in CPU time.
  const auto id = static_cast<clockid_t>(clock);
  const bool isCpuTime = id == CLOCK_PROCESS_CPUTIME_ID || id == CLOCK_THREAD_CPUTIME_ID ||
                         (clock >= Clock::ticks && clock <= Clock::systemTime);
  if (!isCpuTime) latest_ = read;
  return value;
}

std::optional<std::uint64_t> ClockReplay::take(std::uint32_t site) {
  const std::span<const ClockLog::Chunk> chunks = log_.recorded();
  Cursor* cursor = cursorOf(site);
  for (; cursor != nullptr && cursor->chunk < chunks.size(); ++cursor->chunk, cursor->entry = 0) {
    const ClockLog::Chunk& chunk = chunks[cursor->chunk];
    const std::size_t count = chunk.thread == thread_ ? std::min<std::size_t>(chunk.count, chunk.entries.size()) : 0;
    for (; cursor->entry < count; ++cursor->entry, cursor->reads = 0) {
      const ClockLog::Entry& entry = chunk.entries[cursor->entry];
      if (entry.site != site || cursor->reads == entry.reads) continue;
      ++cursor->reads;
      return entry.nanoseconds;
    }
  }
  return std::nullopt;
}

ClockReplay::Cursor* ClockReplay::cursorOf(std::uint32_t site) {
  for (std::size_t step = 0; step < cursors_.size(); ++step) {
    Cursor& cursor = cursors_[(site + step) % cursors_.size()];
    if (cursor.site == 0) cursor.site = site;
    if (cursor.site == site) return &cursor;
  }
  return nullptr;
}

}  // namespace ridgeline::probe
