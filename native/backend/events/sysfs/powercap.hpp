#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "backend/events/event.hpp"

namespace ridgeline::events {

/// The RAPL zones of the powercap driver that add up to a portable event, as protocol/powercap.hpp encodes them.
std::vector<Encoding> powercapParts(std::string_view event, const std::filesystem::path& sysfs);

}  // namespace ridgeline::events
