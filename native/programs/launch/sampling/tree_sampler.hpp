#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <map>
#include <string>
#include <thread>

#include "programs/launch/sampling/ring_buffer.hpp"
#include "programs/launch/sampling/sample_histogram.hpp"

namespace ridgeline::launch {

/// Samples where a child and all that it starts spend their CPU time in user space, from the child's exec on.
class TreeSampler {
 public:
  explicit TreeSampler(pid_t child);
  TreeSampler(const TreeSampler&) = delete;
  TreeSampler& operator=(const TreeSampler&) = delete;
  ~TreeSampler() { stop(); }

  /// After the child has been waited for.
  void finish(const std::filesystem::path& runDirectory);

 private:
  bool openRings(pid_t child);
  void stop();
  void drain(std::uint64_t until);

  protocol::SamplesHeader header_;
  std::deque<RingBuffer> rings_;
  /// Records by their time. One CPU's buffer may hold the mapping that explains the samples in another's.
  std::multimap<std::uint64_t, std::string> waiting_;
  SampleHistogram histogram_;
  std::promise<void> stopped_;
  std::thread reader_;
};

}  // namespace ridgeline::launch
