#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "protocol/counting/profile.hpp"

namespace ridgeline::counting {

/// The counts from `first` to `last` of each access site. Most sites never miss, so a site gets its row only when it
/// is first charged.
template <Count first, Count last>
class SiteTraffic {
 public:
  class Row {
   public:
    /// Charges the site and the thread's totals alike, so that the sites add up to the totals.
    [[gnu::always_inline]] void charge(Count kind, std::uint64_t bytes, Counts& totals) {
      values_[static_cast<std::size_t>(kind) - static_cast<std::size_t>(first)] += bytes;
      totals[kind] += bytes;
    }

   private:
    friend SiteTraffic;
    std::array<std::uint64_t, static_cast<std::size_t>(last) - static_cast<std::size_t>(first) + 1> values_{};
  };

  void addSite() { rowNumbers_.push_back(0); }

  /// The row is valid until the next call.
  [[gnu::always_inline]] Row& operator[](std::uint32_t site) {
    if (rowNumbers_[site] == 0) [[unlikely]] {
      addRow(site);
    }
    return rows_[rowNumbers_[site] - 1];
  }

  /// Moves the site's counts into `records`.
  void takeProfile(std::uint32_t site, CodeLocation location, std::vector<ProfileRecord>& records) {
    if (rowNumbers_[site] == 0) return;
    Row& row = (*this)[site];
    for (std::size_t index = 0; index < row.values_.size(); ++index) {
      const auto kind = static_cast<Count>(static_cast<std::size_t>(first) + index);
      if (row.values_[index] > 0) records.push_back({row.values_[index], location, {.kind = kind, .amount = 1}});
    }
    row = {};
  }

 private:
  [[gnu::noinline]] void addRow(std::uint32_t site) {
    rows_.emplace_back();
    rowNumbers_[site] = static_cast<std::uint32_t>(rows_.size());
  }

  /// Counted from 1.
  std::vector<std::uint32_t> rowNumbers_;
  std::vector<Row> rows_;
};

/// What crosses the boundaries between the levels.
using SiteVolumes = SiteTraffic<Count::l2ReadBytes, Count::writeAllocateBytes>;
using SiteReuse = SiteTraffic<Count::unreusedBytes, reuseMoment(reuseOctaves - 1)>;

}  // namespace ridgeline::counting
