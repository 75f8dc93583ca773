#pragma once

#include <cstdint>
#include <string>

namespace ridgeline::sandbox {

/// The bound on what a run may write to the sandbox: half of the free space and at most 16 GiB. Where the directory is
/// in memory, it is also at most a quarter of that.
class ScratchLimit {
 public:
  explicit ScratchLimit(std::string directory);

  [[nodiscard]] bool hasRoomFor(std::int64_t bytes) const;
  /// Throws `Blocked` if there is none.
  void requireRoomFor(std::int64_t bytes) const;

 private:
  [[nodiscard]] std::int64_t usedBytes() const;

  std::string directory_;
  std::int64_t freeAtStart_;
  std::int64_t limit_;
};

}  // namespace ridgeline::sandbox
