#include "probe/replay/log/thread_log.hpp"

#include <algorithm>
#include <span>

namespace ridgeline::probe {
namespace {

using Chunk = ProcessLog::Chunk;
using Entry = ProcessLog::Entry;

/// The program could have overwritten the count.
std::span<Entry> entriesOf(Chunk& chunk) {
  return {chunk.entries.data(), std::min<std::size_t>(chunk.count, chunk.entries.size())};
}

}  // namespace

bool ThreadLog::append(std::uint32_t site, std::uint64_t value) {
  std::size_t count = chunk_ != nullptr ? entriesOf(*chunk_).size() : 0;
  if (count > 0) {
    Entry& last = chunk_->entries[count - 1];
    if (last.site == site && last.value == value && last.reads < UINT16_MAX) {
      ++last.reads;
      return true;
    }
  }
  if (chunk_ == nullptr || count == chunk_->entries.size()) {
    chunk_ = log_.addChunk(identity_.value());
    if (chunk_ == nullptr) return false;
    count = 0;
  }
  chunk_->entries[count] = {.value = value, .site = site, .reads = 1, .isTaken = 0};
  // The process may be killed at any instruction, so an entry is complete before it counts.
  std::atomic_signal_fence(std::memory_order_release);
  chunk_->count = count + 1;
  return true;
}

std::optional<std::uint64_t> ThreadLog::take(std::uint32_t site, Source source) {
  const std::span<Chunk> chunks = log_.recorded();
  Cursor* cursor = cursorOf(site, source);
  for (; cursor != nullptr && cursor->chunk < chunks.size(); ++cursor->chunk, cursor->entry = 0) {
    if (chunks[cursor->chunk].thread != cursor->thread) continue;
    const std::span<const Entry> entries = entriesOf(chunks[cursor->chunk]);
    for (; cursor->entry < entries.size(); ++cursor->entry, cursor->reads = 0) {
      const Entry& entry = entries[cursor->entry];
      if (entry.site != site || cursor->reads == entry.reads) continue;
      ++cursor->reads;
      return entry.value;
    }
  }
  return std::nullopt;
}

ThreadLog::Cursor* ThreadLog::cursorOf(std::uint32_t site, Source source) {
  for (std::size_t step = 0; step < cursors_.size(); ++step) {
    Cursor& cursor = cursors_[(site + step) % cursors_.size()];
    if (cursor.site == 0) {
      cursor = {.thread = identity_.value(), .site = site};
      if (source == Source::firstToAsk) chooseThread(cursor);
    }
    if (cursor.site == site) return &cursor;
  }
  return nullptr;
}

void ThreadLog::chooseThread(Cursor& cursor) {
  Entry* first = nullptr;
  std::uint64_t owner = 0;
  for (Chunk& chunk : log_.recorded()) {
    if (first != nullptr && chunk.thread == owner) continue;
    const std::span<Entry> entries = entriesOf(chunk);
    const auto found = std::ranges::find(entries, cursor.site, &Entry::site);
    if (found == entries.end()) continue;
    // Several threads had values here, so each gets its own.
    if (first != nullptr) return;
    first = &*found;
    owner = chunk.thread;
  }
  if (first != nullptr && std::atomic_ref(first->isTaken).exchange(1) == 0) {
    cursor.thread = owner;
  } else {
    cursor.chunk = UINT32_MAX;
  }
}

}  // namespace ridgeline::probe
