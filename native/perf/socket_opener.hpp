#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>

#include "base/descriptor.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::perf {

/// The first ridgeline-helper on PATH.
std::optional<std::filesystem::path> findHelper();

/// Opens socket-wide counters: itself if it may, and otherwise through ridgeline-helper, if that is installed.
class SocketOpener {
 public:
  SocketOpener() = default;
  SocketOpener(const SocketOpener&) = delete;
  SocketOpener& operator=(const SocketOpener&) = delete;
  ~SocketOpener();

  /// A failure leaves its cause in errno. ENOKEY means that the helper's list does not allow the counter.
  Descriptor open(const protocol::SocketCounter& counter);

 private:
  bool startHelper();

  Descriptor channel_;
  pid_t helper_ = 0;
};

}  // namespace ridgeline::perf
