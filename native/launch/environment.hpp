#pragma once

#include <filesystem>

#include "protocol/plan.hpp"

namespace ridgeline::launch {

/// Changes this process's environment into the one that the measured program needs. The user's own settings stay.
void prepareEnvironment(const protocol::Plan& plan, const std::filesystem::path& runDirectory);

}  // namespace ridgeline::launch
