#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "backend/recording/event_set.hpp"
#include "base/descriptor.hpp"

namespace ridgeline::recording {

/// Reads the file of protocol/external_counts.hpp, even while the launcher writes it.
class ExternalCountsReader {
 public:
  ExternalCountsReader(const std::filesystem::path& runDirectory, const EventSet& events);

  [[nodiscard]] const std::vector<std::int32_t>& targets() const { return targets_; }
  /// From the start to the end. Nothing if the launcher never began to count.
  [[nodiscard]] std::optional<Interval> whole() const;
  /// Those of the timeline that are complete, without the first `known`.
  [[nodiscard]] std::vector<Interval> intervals(std::size_t known) const;

 private:
  [[nodiscard]] std::optional<protocol::ExternalCountsRow> row(std::size_t index) const;
  [[nodiscard]] Interval between(const protocol::ExternalCountsRow& from, protocol::ExternalCountsRow to,
                                 std::uint64_t origin) const;

  const EventSet& events_;
  Descriptor file_;
  std::vector<std::int32_t> targets_;
  std::size_t rowSize_ = 0;
};

}  // namespace ridgeline::recording
