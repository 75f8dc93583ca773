#include "programs/launch/sampling/tree_sampler.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>

#include "base/bytes.hpp"
#include "base/clock.hpp"
#include "perf/perf_event.hpp"

namespace ridgeline::launch {
namespace {

/// Often enough for a script that starts programs as fast as it can, each of which leaves records of its mappings.
constexpr std::chrono::milliseconds drainInterval{100};

perf_event_attr samplingAttributes() {
  perf_event_attr attributes = perf::attributesOf({.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_CPU_CLOCK});
  attributes.sample_period = samplePeriodNanoseconds;
  attributes.inherit = 1;
  attributes.disabled = 1;
  attributes.enable_on_exec = 1;
  attributes.mmap = 1;
  attributes.comm = 1;
  attributes.task = 1;
  // With these, every kind of record ends in its time.
  attributes.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
  attributes.sample_id_all = 1;
  attributes.use_clockid = 1;
  attributes.clockid = CLOCK_MONOTONIC;
  return attributes;
}

}  // namespace

TreeSampler::TreeSampler(pid_t child) {
  if (!openRings(child)) {
    rings_.clear();
    return;
  }
  try {
    reader_ = std::thread([this, stopped = stopped_.get_future()] {
      while (stopped.wait_for(drainInterval) == std::future_status::timeout) drain(now());
    });
  } catch (const std::system_error& error) {
    header_ = {.failure = protocol::SamplingFailure::perfEvent,
               .error = static_cast<std::uint16_t>(error.code().value())};
    rings_.clear();
  }
}

/// An inherited event can only have a buffer if it is bound to one CPU, so there is one for each that the child may
/// use.
bool TreeSampler::openRings(pid_t child) {
  std::array<cpu_set_t, protocol::maxCpus / CPU_SETSIZE> allowed{};
  sched_getaffinity(child, sizeof allowed, allowed.data());
  const perf_event_attr attributes = samplingAttributes();
  for (std::size_t cpu = 0; cpu < protocol::maxCpus; ++cpu) {
    if (!CPU_ISSET_S(cpu, sizeof allowed, allowed.data())) continue;
    Descriptor event = perf::openEvent(attributes, {child, static_cast<int>(cpu)});
    if (!event) {
      header_ = {.failure = protocol::SamplingFailure::perfEvent, .error = static_cast<std::uint16_t>(errno)};
      return false;
    }
    if (!rings_.emplace_back(std::move(event))) {
      header_ = {.failure = protocol::SamplingFailure::perfBuffer, .error = static_cast<std::uint16_t>(errno)};
      return false;
    }
  }
  return true;
}

void TreeSampler::stop() {
  if (!reader_.joinable()) return;
  stopped_.set_value();
  reader_.join();
}

/// All that happened before `until` is in the buffers. Later records wait, since earlier ones may yet come.
void TreeSampler::drain(std::uint64_t until) {
  for (RingBuffer& ring : rings_) {
    const std::string records = ring.take();
    perf_event_header header{};
    for (std::string_view rest = records, peek = rest; take(peek, header); peek = rest) {
      std::uint64_t time = 0;
      std::string_view end = rest.substr(header.size - sizeof time);
      take(end, time);
      waiting_.emplace(time, rest.substr(0, header.size));
      rest.remove_prefix(header.size);
    }
  }
  for (; !waiting_.empty() && waiting_.begin()->first < until; waiting_.erase(waiting_.begin())) {
    histogram_.add(waiting_.begin()->second);
  }
}

void TreeSampler::finish(const std::filesystem::path& runDirectory) {
  stop();
  drain(UINT64_MAX);
  // The kernel only tells of a loss along with the next record that fits, and there will be none.
  header_.lost = static_cast<std::uint64_t>(std::ranges::count_if(rings_, &RingBuffer::wasFull));
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  header_.kernelNanoseconds = toNanoseconds({usage.ru_stime.tv_sec, usage.ru_stime.tv_usec * 1000});
  histogram_.write(runDirectory, header_);
}

}  // namespace ridgeline::launch
