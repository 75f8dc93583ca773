#pragma once

#include <filesystem>
#include <thread>

#include "programs/launch/counters/external_counters.hpp"

namespace ridgeline::launch {

/// Answers the probes' requests of protocol/descriptor_passing.hpp while it lives, if the plan gives them cause for
/// any. So all processes read the same socket counters, and none needs a privilege of its own.
class CounterServer {
 public:
  CounterServer(const protocol::Plan& plan, ExternalCounters& externalCounters,
                const std::filesystem::path& runDirectory);
  CounterServer(const CounterServer&) = delete;
  CounterServer& operator=(const CounterServer&) = delete;
  ~CounterServer();

 private:
  void serve() const;
  void answer(const Descriptor& probe) const;

  ExternalCounters& externalCounters_;
  Descriptor listener_;
  std::thread thread_;
};

}  // namespace ridgeline::launch
