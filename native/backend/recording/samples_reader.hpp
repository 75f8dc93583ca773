#pragma once

#include <filesystem>
#include <span>

#include "backend/counters/planner.hpp"
#include "backend/recording/profile.hpp"

namespace ridgeline::recording {

/// What the probes and the launcher sampled in a timed pass. Files that name the same process and thread are joined.
Profile readSamples(const std::filesystem::path& runDirectory, symbols::Symboliser& symboliser,
                    std::span<const counters::Event> sampledEvents = {});

}  // namespace ridgeline::recording
