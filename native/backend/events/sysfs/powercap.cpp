#include "backend/events/sysfs/powercap.hpp"

#include <fstream>
#include <map>
#include <tuple>

#include "backend/events/spelling.hpp"
#include "protocol/powercap.hpp"

namespace ridgeline::events {
namespace {

namespace fs = std::filesystem;

std::string wordIn(const fs::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

/// A zone is named package-0, package-0-die-1, psys or psys-1, and a subzone core, uncore or dram.
std::string_view eventOfZone(std::string_view name, const fs::path& sysfs) {
  if (name.starts_with("package-")) return "energy-package";
  if (name.starts_with("psys")) return "energy-platform";
  if (name == "dram") return "energy-dram";
  if (name == "uncore") return "energy-gpu";
  // AMD meters each core apart, and the zone shows only the first.
  const bool isIntel = wordIn(sysfs / "devices/system/cpu/modalias").find("ven0000") != std::string::npos;
  return name == "core" && isIntel ? "energy-cores" : "";
}

/// By the id of a package, its first CPU that is online.
std::map<std::uint64_t, int> leadingCpus(const fs::path& sysfs) {
  std::map<std::uint64_t, int> leaders;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(sysfs / "devices/system/cpu", absent)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with("cpu")) continue;
    const auto cpu = parseDigits(name.substr(3), 10);
    const auto package = parseDigits(wordIn(entry.path() / "topology/physical_package_id"), 10);
    if (!cpu || !package) continue;
    int& leader = leaders.try_emplace(*package, static_cast<int>(*cpu)).first->second;
    leader = std::min(leader, static_cast<int>(*cpu));
  }
  return leaders;
}

}  // namespace

std::vector<Encoding> powercapParts(std::string_view event, const fs::path& sysfs) {
  std::vector<Encoding> parts;
  std::map<std::uint64_t, int> leaders;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(sysfs / "class/powercap", absent)) {
    // intel-rapl-mmio shows the same meters again.
    const std::vector<std::string> ids = split(entry.path().filename().string(), ':');
    if (ids.size() < 2 || ids[0] != "intel-rapl" || eventOfZone(wordIn(entry.path() / "name"), sysfs) != event)
      continue;
    if (leaders.empty()) leaders = leadingCpus(sysfs);
    // The number in a folder's name is only the order of registration.
    const std::vector<std::string> parent =
        split(wordIn(entry.path().parent_path() / (ids[0] + ":" + ids[1]) / "name"), '-');
    const auto leader = leaders.find(parent.size() > 1 ? parseDigits(parent[1], 10).value_or(0) : 0);
    const auto zone = parseDigits(ids[1], 16);
    const std::uint64_t highest = parseDigits(wordIn(entry.path() / "max_energy_range_uj"), 10).value_or(0);
    if (!zone || highest == 0 || highest > INT64_MAX / 2 || leader == leaders.end()) continue;
    parts.push_back({.pmu = "powercap",
                     .type = protocol::powercapType,
                     .config = *zone,
                     .config1 = ids.size() > 2 ? parseDigits(ids[2], 16).value_or(0) + 1 : 0,
                     .config2 = highest,
                     .countsKernel = true,
                     .cpus = {leader->second},
                     .scale = 1e-6});
  }
  std::ranges::sort(parts, {}, [](const Encoding& part) { return std::tuple(part.config, part.config1); });
  return parts;
}

}  // namespace ridgeline::events
