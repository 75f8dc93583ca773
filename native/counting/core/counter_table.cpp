#include "counting/core/counter_table.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

namespace ridgeline::counting {

Ledger::Counter Ledger::open(std::span<const Item> items) {
  const std::size_t index = accounts_.size();
  accounts_.push_back({static_cast<std::uint32_t>(items_.size()), static_cast<std::uint32_t>(items.size())});
  items_.insert(items_.end(), items.begin(), items.end());
  return {&counters_.values[index], &counters_.flags[index / countersPerFlag]};
}

void Ledger::settle(Counts& counts) {
  using Word = std::uint64_t;
  for (std::size_t first = 0; first * countersPerFlag < accounts_.size(); first += sizeof(Word)) {
    Word flags = 0;
    std::memcpy(&flags, &counters_.flags[first], sizeof flags);
    if (flags == 0) continue;
    for (std::size_t flag = first; flag < first + sizeof(Word); ++flag) {
      if (counters_.flags[flag] != 0) settleFlagged(flag, counts);
    }
  }
}

void Ledger::settleFlagged(std::size_t flag, Counts& counts) {
  // The flag goes down before the counters are read: a step that this call misses raises it again.
  std::atomic_ref(counters_.flags[flag]).store(0);
  const std::size_t end = std::min((flag + 1) * countersPerFlag, accounts_.size());
  for (std::size_t index = flag * countersPerFlag; index < end; ++index) {
    Account& account = accounts_[index];
    const std::uint64_t value = std::atomic_ref(counters_.values[index]).load();
    // A signal handler that runs the block it interrupted can set a counter back.
    if (value <= account.settled) continue;
    for (const Item& item : itemsOf(account)) item.work.addTo(counts, value - account.settled);
    account.settled = value;
  }
}

void Ledger::takeProfile(std::vector<ProfileRecord>& records) {
  for (Account& account : accounts_) {
    if (account.settled == account.profiled) continue;
    for (const Item& item : itemsOf(account)) {
      records.push_back({account.settled - account.profiled, item.location, item.work});
    }
    account.profiled = account.settled;
  }
}

std::span<const Ledger::Item> Ledger::itemsOf(const Account& account) const {
  return std::span(items_).subspan(account.firstItem, account.itemCount);
}

}  // namespace ridgeline::counting
