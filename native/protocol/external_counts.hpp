// The file in which the launcher keeps what it counts from outside.
//
// It begins with the number of targets and the id of each, a CPU or a task, as 32-bit integers. Rows of running totals
// follow: the first from the start, the second from the end, and then those of the timeline, as they come. The second
// is written twice, so that it has its room before the program can fill the disk.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "protocol/plan.hpp"
#include "protocol/totals.hpp"

namespace ridgeline::protocol {

inline constexpr const char* externalCountsFileName = "external-counts";

struct ExternalCountsRow {
  struct Target {
    Health health{};
    std::vector<std::uint64_t> slots;
  };

  ExternalCountsRow(const Plan& plan, std::size_t targetCount)
      : targets(targetCount, {.slots = std::vector<std::uint64_t>(slotCount(plan))}),
        sockets(plan.socketCounterCount) {}

  std::uint64_t time = 0;
  std::vector<Target> targets;
  Health socketHealth{};
  std::vector<Total> sockets;
};

/// In the order of the file.
template <typename Row, typename Visit>
void forEachField(Row& row, Visit visit) {
  visit(row.time);
  for (auto& target : row.targets) {
    visit(target.health);
    for (auto& slot : target.slots) visit(slot);
  }
  visit(row.socketHealth);
  for (auto& total : row.sockets) visit(total);
}

inline std::string encode(const ExternalCountsRow& row) {
  std::string bytes;
  forEachField(row, [&](const auto& field) { bytes += bytesOf(field); });
  return bytes;
}

/// Takes a row of the same shape as `row` off the front of the bytes. False if they end within it.
inline bool takeRow(std::string_view& bytes, ExternalCountsRow& row) {
  bool isWhole = true;
  forEachField(row, [&](auto& field) { isWhole = isWhole && take(bytes, field); });
  return isWhole;
}

}  // namespace ridgeline::protocol
