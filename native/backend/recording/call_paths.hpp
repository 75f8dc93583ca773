// Where the threads of a timed pass were, with their callers. server/model/profile.ts explains each field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ridgeline::recording {

struct PathNode {
  /// An earlier node.
  std::optional<std::uint32_t> parent;
  std::uint32_t place = 0;
};

struct PathTime {
  std::uint32_t node = 0;
  std::optional<std::uint32_t> region{};
  std::uint64_t samples = 0;
  double user = 0;
  double kernel = 0;
  double blocked = 0;
  double first = 0;
  double last = 0;
};

struct SampledThread {
  std::int32_t pid = 0;
  std::uint32_t thread = 0;
  std::vector<PathTime> times{};
  std::vector<double> historyTimes{};
  std::vector<double> historyNodes{};
};

struct CallPaths {
  std::vector<PathNode> nodes{};
  std::vector<std::string> regions{};
  std::vector<SampledThread> threads{};
};

}  // namespace ridgeline::recording
