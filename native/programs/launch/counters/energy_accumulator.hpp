#pragma once

#include <filesystem>
#include <future>
#include <memory>
#include <span>
#include <thread>

#include "protocol/powercap.hpp"
#include "protocol/totals.hpp"

namespace ridgeline::launch {

/// Follows the plan's powercap meters through their wraps, for the launcher and for every probe.
class EnergyAccumulator {
 public:
  /// `files` are those of the plan's socket counters, and must outlive this.
  EnergyAccumulator(const protocol::Plan& plan, std::span<const Descriptor> files,
                    const std::filesystem::path& runDirectory);
  EnergyAccumulator(const EnergyAccumulator&) = delete;
  EnergyAccumulator& operator=(const EnergyAccumulator&) = delete;
  ~EnergyAccumulator();

  [[nodiscard]] bool read(std::size_t index, protocol::Total& total) const;

 private:
  struct Unmap {
    void operator()(protocol::EnergyCounts* counts) const;
  };

  void update() const;

  const protocol::Plan& plan_;
  std::span<const Descriptor> files_;
  std::unique_ptr<protocol::EnergyCounts, Unmap> counts_;
  std::promise<void> stop_;
  std::thread follower_;
};

}  // namespace ridgeline::launch
