// perf's `pmu/term=value,alias/`.
#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "backend/events/sysfs/pmu.hpp"

namespace ridgeline::events {

struct PmuName {
  std::string pmu;
  std::string terms;
  /// What follows the second slash.
  std::string suffix;
};

/// Throws `Problem` unless the name has that form.
PmuName parsePmuName(const std::string& name);

/// The sum of the terms' event over the PMUs.
Event encodeOnEach(std::span<const Pmu> pmus, std::string_view terms);

/// It leaves the suffix and the event's name to the caller. `cpu` stands for the cores' PMUs, whatever their names.
Event encodePmuEvent(const PmuName& name, const std::filesystem::path& sysfs);

Obstacle noCorePmu();

}  // namespace ridgeline::events
