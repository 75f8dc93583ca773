#pragma once

#include <optional>
#include <vector>

#include "base/problem.hpp"
#include "protocol/sandbox_report.hpp"

namespace ridgeline::recording {

/// server/model/recording.ts explains each field.
struct SandboxReport {
  struct InputDifference {
    Obstacle obstacle;
    double at = 0;
    bool isCertain = false;
  };

  std::optional<Obstacle> blocked;
  std::vector<InputDifference> differences;
  bool openedRandomDevice = false;
};

SandboxReport explain(const protocol::SandboxReport& report);

}  // namespace ridgeline::recording
