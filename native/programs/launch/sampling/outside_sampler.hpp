#pragma once

#include <filesystem>
#include <map>
#include <thread>

#include "base/descriptor.hpp"
#include "programs/launch/sampling/interrupter.hpp"
#include "programs/launch/sampling/process_tree.hpp"
#include "programs/launch/sampling/sampled_process.hpp"

namespace ridgeline::launch {

/// Samples what the probe cannot see, in a child and all that it starts: threads that sleep, and processes that have no
/// probe.
class OutsideSampler {
 public:
  /// The launcher constructs this after its fork, and before the child's exec.
  OutsideSampler(pid_t child, std::filesystem::path runDirectory);
  OutsideSampler(const OutsideSampler&) = delete;
  OutsideSampler& operator=(const OutsideSampler&) = delete;
  ~OutsideSampler() { stop(); }

  /// The launcher calls this when it has waited for the child.
  void finish();

 private:
  void stop();
  void sampleUntilStopped();
  void look();
  void interruptThreads();
  void serveStops();
  /// Records perf's samples as they come. Returns false if the sampler is to stop.
  bool waitUntil(std::uint64_t time);

  std::filesystem::path directory_;
  ProcessTree tree_;
  std::map<pid_t, SampledProcess> processes_;
  Interrupter interrupter_;
  int failure_ = 0;
  /// The first perf event on a node stalls its opener for milliseconds. With this one, that is not the program.
  Descriptor firstEvent_;
  Descriptor stopped_;
  std::thread thread_;
};

}  // namespace ridgeline::launch
