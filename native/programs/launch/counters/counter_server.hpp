#pragma once

#include <filesystem>
#include <thread>

#include "programs/launch/counters/external_counters.hpp"

namespace ridgeline::launch {

/// Answers the probes' requests of protocol/descriptor_passing.hpp while it lives, if the plan gives them cause for
/// any. So all processes read the same socket counters, and none needs a privilege of its own.
class HandoverDesk {
 public:
  HandoverDesk(const protocol::Plan& plan, Watch& watch, const std::filesystem::path& runDirectory);
  HandoverDesk(const HandoverDesk&) = delete;
  HandoverDesk& operator=(const HandoverDesk&) = delete;
  ~HandoverDesk();

 private:
  void serve() const;
  void answer(const Descriptor& probe) const;

  Watch& watch_;
  Descriptor listener_;
  std::thread clerk_;
};

}  // namespace ridgeline::launch
