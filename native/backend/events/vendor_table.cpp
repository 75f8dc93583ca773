#include "backend/events/vendor_table.hpp"

#include <mutex>

#include "backend/events/spelling.hpp"

namespace ridgeline::events {
namespace {

using Index = std::map<std::string, VendorEvent>;

constexpr std::uint64_t maskBits = 0xff00;

const Index& libpfmIndex(std::string_view pmu) {
  static std::mutex mutex;
  static std::map<std::string_view, Index> indexes{{"", {}}};
  const std::scoped_lock lock(mutex);
  if (!indexes.contains(pmu)) {
    Index index;
    for (const VendorEvent& event : readLibpfm(pmu)) index.try_emplace(normalised(event.name), event);
    indexes[pmu] = std::move(index);
  }
  return indexes[pmu];
}

VendorEvent eventOf(const tables::Row& row) {
  return {std::string(row.name), row.config, row.config1, std::string(row.description)};
}

std::optional<VendorEvent> findSingle(std::string_view name, const CoreEvents& cores) {
  const std::string key = normalised(name);
  for (const tables::Table table : cores.own) {
    for (const tables::Row& row : table) {
      if (normalised(row.name) == key) return eventOf(row);
    }
  }
  const Index& index = libpfmIndex(cores.libpfm);
  const auto found = index.find(key);
  return found == index.end() ? std::nullopt : std::optional(found->second);
}

/// Masks add up only where they are all that tells the events apart.
std::optional<VendorEvent> combineMasks(std::string_view name, const CoreEvents& cores) {
  std::string spelling(name);
  std::ranges::replace(spelling, '.', ':');
  const std::vector<std::string> words = split(spelling, ':');
  std::optional<VendorEvent> sum;
  for (const std::string& mask : std::span(words).subspan(1)) {
    const auto event = findSingle(words.front() + "." + mask, cores);
    if (!event || event->config1 != 0) return std::nullopt;
    if (!sum) sum = VendorEvent{std::string(name), event->config};
    if (((sum->config ^ event->config) & ~maskBits) != 0) return std::nullopt;
    sum->config |= event->config;
  }
  return sum;
}

}  // namespace

std::optional<VendorEvent> findVendorEvent(std::string_view name, const CoreEvents& cores) {
  const bool hasSeveralMasks = std::ranges::count(name, '.') + std::ranges::count(name, ':') > 1;
  const auto combined = hasSeveralMasks ? combineMasks(name, cores) : std::nullopt;
  return combined ? combined : findSingle(name, cores);
}

Index allVendorEvents(const CoreEvents& cores) {
  Index events = libpfmIndex(cores.libpfm);
  for (const tables::Table table : cores.own) {
    for (const tables::Row& row : table) events[normalised(row.name)] = eventOf(row);
  }
  return events;
}

}  // namespace ridgeline::events
