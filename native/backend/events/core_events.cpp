#include "backend/events/core_events.hpp"

#include <linux/perf_event.h>

#include "backend/events/generic_events.hpp"
#include "backend/events/spelling.hpp"
#include "backend/events/sysfs/pmu_event.hpp"
#include "backend/events/vendor_table.hpp"

namespace ridgeline::events {
namespace {

/// From this bit on, a generic event's config names the PMU of one kind of core.
constexpr int pmuTypeShift = 32;

/// What the kernel usually makes of the model.
std::vector<Encoding> usualKinds(const CpuModel& model) {
  if (model.efficientCores.own.front().empty()) return {{.pmu = "cpu", .type = PERF_TYPE_RAW}};
  return {{.pmu = "cpu_atom", .type = PERF_TYPE_RAW}, {.pmu = "cpu_core", .type = PERF_TYPE_RAW}};
}

/// A blank encoding for each kind of core. There is none on a node without a PMU.
std::vector<Encoding> coreKinds(const Node& node) {
  if (node.sysfs.empty()) return usualKinds(node.model);
  std::vector<Encoding> kinds;
  for (const Pmu& pmu : Pmu::ofCores(node.sysfs)) kinds.push_back(pmu.blank());
  return kinds;
}

Event encodeSoftware(const GenericEvent& generic) {
  const std::uint64_t config = generic.config;
  const bool isClock = config == PERF_COUNT_SW_TASK_CLOCK || config == PERF_COUNT_SW_CPU_CLOCK;
  // These happen in the kernel, so a counter of user mode alone would open and then read a false 0.
  const bool inKernel = config == PERF_COUNT_SW_CONTEXT_SWITCHES || config == PERF_COUNT_SW_CPU_MIGRATIONS;
  const Encoding part{
      .pmu = "software", .type = generic.type, .config = config, .countsKernel = inKernel, .scale = isClock ? 1e-9 : 1};
  return {.name{}, .parts{part}, .unit = isClock ? "s" : "count"};
}

/// Whether a node has such an event is for its kernel to say, so this never has an obstacle.
Event encodeHardware(const GenericEvent& generic, const Node& node) {
  std::vector<Encoding> parts = coreKinds(node);
  if (parts.empty()) parts.push_back({.pmu = "cpu"});
  for (Encoding& part : parts) {
    part.config = generic.config | (part.cpus.empty() ? 0 : std::uint64_t{part.type} << pmuTypeShift);
    part.type = generic.type;
  }
  return {.name{}, .parts = std::move(parts)};
}

std::vector<Encoding> vendorParts(const std::string& name, const std::vector<Encoding>& kinds, const CpuModel& model) {
  const auto raw = name.starts_with('r') ? parseDigits(name.substr(name.starts_with("r0x") ? 3 : 1), 16) : std::nullopt;
  std::vector<Encoding> parts;
  for (Encoding part : kinds) {
    const auto event = raw ? VendorEvent{name, *raw}
                           : findVendorEvent(name, part.pmu == "cpu_atom" ? model.efficientCores : model.cores);
    if (!event) continue;
    part.config = event->config;
    part.config1 = event->config1;
    parts.push_back(std::move(part));
  }
  return parts;
}

std::optional<Event> findAlias(const std::string& name, const Node& node) {
  if (node.sysfs.empty()) return std::nullopt;
  std::vector<Pmu> pmus = Pmu::ofCores(node.sysfs);
  std::erase_if(pmus, [&](const Pmu& pmu) { return pmu.termsOf(name).empty(); });
  return pmus.empty() ? std::nullopt : std::optional(encodeOnEach(pmus, name));
}

}  // namespace

std::optional<Event> findCoreEvent(const std::string& name, const Node& node) {
  if (const GenericEvent* generic = findGenericEvent(name)) {
    return generic->type == PERF_TYPE_SOFTWARE ? encodeSoftware(*generic) : encodeHardware(*generic, node);
  }
  if (auto alias = findAlias(name, node)) return alias;
  const std::vector<Encoding> kinds = coreKinds(node);
  if (auto parts = vendorParts(name, kinds, node.model); !parts.empty())
    return Event{.name{}, .parts = std::move(parts)};
  if (vendorParts(name, usualKinds(node.model), node.model).empty()) return std::nullopt;
  const Obstacle offline{"The cores that have this event are not online.", "Enable them in the firmware's settings."};
  return Event{.name{}, .obstacle = kinds.empty() ? noCorePmu() : offline};
}

}  // namespace ridgeline::events
