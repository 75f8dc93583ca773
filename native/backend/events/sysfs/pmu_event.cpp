#include "backend/events/sysfs/pmu_event.hpp"

#include "backend/events/spelling.hpp"

namespace ridgeline::events {

PmuName parsePmuName(const std::string& name) {
  const std::vector<std::string> pieces = split(name, '/');
  if (pieces.size() != 3 || pieces[0].empty() || pieces[1].empty()) {
    throw Problem("The event " + inQuotes(name) + " is not of the form PMU/TERMS/.",
                  "Write it as cpu/event=0xc7,umask=0x01/ or as uncore_imc/cas_count_read/.");
  }
  return {pieces[0], pieces[1], pieces[2]};
}

Event encodeOnEach(std::span<const Pmu> pmus, std::string_view terms) {
  Event event;
  for (const Pmu& pmu : pmus) {
    auto [encoding, unit] = pmu.encode(terms);
    event.scope = pmu.scope();
    event.unit = std::move(unit);
    event.parts.push_back(std::move(encoding));
  }
  return event;
}

Event encodePmuEvent(const PmuName& name, const std::filesystem::path& sysfs) {
  const bool isCore = name.pmu == "cpu";
  const std::vector<Pmu> pmus = isCore ? Pmu::ofCores(sysfs) : Pmu::named(name.pmu, sysfs);
  if (!pmus.empty()) return encodeOnEach(pmus, name.terms);
  const Obstacle absent{"This machine has no PMU named " + inQuotes(name.pmu) + ".",
                        "/sys/bus/event_source/devices lists those that it has."};
  return {.name{}, .obstacle = isCore ? noCorePmu() : absent};
}

Obstacle noCorePmu() {
  return {"This machine exposes no hardware counter for this event, as is usual in virtual machines.",
          "Run on bare metal, or give the virtual machine a PMU."};
}

}  // namespace ridgeline::events
