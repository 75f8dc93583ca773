#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <map>
#include <span>
#include <string>
#include <thread>

#include "programs/launch/sampling/event_histogram.hpp"
#include "programs/launch/sampling/ring_buffer.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::launch {

/// Samples the instructions at which the plan's events happen, in a child and all that it starts, from its exec on.
class EventSampler {
 public:
  EventSampler(const protocol::Plan& plan, pid_t child, std::filesystem::path runDirectory);
  EventSampler(const EventSampler&) = delete;
  EventSampler& operator=(const EventSampler&) = delete;
  ~EventSampler() { stop(); }

  /// The launcher calls this when it has waited for the child.
  void finish();

 private:
  struct Source {
    Source(std::uint32_t index, int onCpu, Descriptor event, std::size_t bytes)
        : counter(index), cpu(onCpu), ring(std::move(event), bytes) {}

    std::uint32_t counter;
    int cpu;
    RingBuffer ring;
  };

  struct Record {
    std::uint32_t counter = 0;
    perf_event_header header{};
    std::string body;
  };

  bool open(const protocol::Counter& counter, std::uint32_t index, pid_t child, std::span<const int> cpus);
  void stop();
  void drain(std::uint64_t until);

  std::filesystem::path directory_;
  std::deque<Source> sources_;
  /// Records by their time. One CPU's buffer may hold the mapping that explains the samples in another's.
  std::multimap<std::uint64_t, Record> waiting_;
  EventHistogram histogram_;
  std::promise<void> stopped_;
  std::thread reader_;
};

}  // namespace ridgeline::launch
