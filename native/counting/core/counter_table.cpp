#include "counting/core/counter_table.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

namespace ridgeline::counting {

CounterTable::Counter CounterTable::add(std::span<const Item> items) {
  const std::size_t index = entries_.size();
  entries_.push_back({static_cast<std::uint32_t>(items_.size()), static_cast<std::uint32_t>(items.size())});
  items_.insert(items_.end(), items.begin(), items.end());
  return {&counters_.values[index], &counters_.flags[index / countersPerFlag]};
}

void CounterTable::accumulate(Counts& counts) {
  using Word = std::uint64_t;
  for (std::size_t first = 0; first * countersPerFlag < entries_.size(); first += sizeof(Word)) {
    Word flags = 0;
    std::memcpy(&flags, &counters_.flags[first], sizeof flags);
    if (flags == 0) continue;
    for (std::size_t flag = first; flag < first + sizeof(Word); ++flag) {
      if (counters_.flags[flag] != 0) accumulateFlagged(flag, counts);
    }
  }
}

void CounterTable::accumulateFlagged(std::size_t flag, Counts& counts) {
  // The flag goes down before the counters are read: a step that this call misses raises it again.
  std::atomic_ref(counters_.flags[flag]).store(0);
  const std::size_t end = std::min((flag + 1) * countersPerFlag, entries_.size());
  for (std::size_t index = flag * countersPerFlag; index < end; ++index) {
    Entry& entry = entries_[index];
    const std::uint64_t value = std::atomic_ref(counters_.values[index]).load();
    // A signal handler that runs the block it interrupted can set a counter back.
    if (value <= entry.accumulated) continue;
    for (const Item& item : itemsOf(entry)) item.work.addTo(counts, value - entry.accumulated);
    entry.accumulated = value;
  }
}

void CounterTable::takeProfile(std::vector<ProfileRecord>& records) {
  for (Entry& entry : entries_) {
    if (entry.accumulated == entry.profiled) continue;
    for (const Item& item : itemsOf(entry)) {
      records.push_back({entry.accumulated - entry.profiled, item.location, item.work});
    }
    entry.profiled = entry.accumulated;
  }
}

std::span<const CounterTable::Item> CounterTable::itemsOf(const Entry& entry) const {
  return std::span(items_).subspan(entry.firstItem, entry.itemCount);
}

}  // namespace ridgeline::counting
