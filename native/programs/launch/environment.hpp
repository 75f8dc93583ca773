#pragma once

#include <filesystem>

#include "protocol/outcome.hpp"

namespace ridgeline::launch {

/// Keeps OpenMP runtimes from undoing the pins. Returns the variables whose settings were lost.
protocol::BindingVariables stopRuntimeBinding();

/// Changes this process's environment into the one that the measured program needs. The user's own settings stay.
void prepareEnvironment(const protocol::Plan& plan, const std::filesystem::path& runDirectory);

}  // namespace ridgeline::launch
