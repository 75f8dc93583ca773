#include "programs/launch/sampling/event_sampler.hpp"

#include <sched.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <vector>

#include "base/bytes.hpp"
#include "base/clock.hpp"
#include "perf/perf_event.hpp"
#include "perf/scaling.hpp"
#include "protocol/samples.hpp"

namespace ridgeline::launch {
namespace {

/// Often enough for a script that starts programs as fast as it can, each of which leaves records of its mappings.
constexpr std::chrono::milliseconds drainInterval{100};

/// The kernel adjusts a hardware event's period until there are about this many samples in a second.
constexpr std::uint64_t samplesPerSecond = 499;
/// Page faults come in bursts, which such an adjustment follows badly. Each takes a microsecond or more.
constexpr std::uint64_t faultsPerSample = 101;

/// By default a user may lock 516 KiB for each CPU, and the samples of time need some of that.
constexpr std::size_t bytesWithMappings = std::size_t{128} << 10U;
constexpr std::size_t bytesWithSamples = std::size_t{32} << 10U;

perf_event_attr samplingAttributes(const protocol::Counter& counter, bool followsMappings) {
  perf_event_attr attributes = perf::attributesOf(counter);
  attributes.inherit = 1;
  attributes.disabled = 1;
  attributes.enable_on_exec = 1;
  attributes.mmap = followsMappings;
  attributes.comm = followsMappings;
  attributes.task = followsMappings;
  attributes.sample_type = PERF_SAMPLE_IP | PERF_SAMPLE_TID | PERF_SAMPLE_TIME;
  attributes.sample_id_all = 1;
  attributes.use_clockid = 1;
  attributes.clockid = CLOCK_MONOTONIC;
  if (perf::isHardware(counter)) {
    attributes.freq = 1;
    attributes.sample_freq = samplesPerSecond;
    attributes.sample_type |= PERF_SAMPLE_PERIOD;
  } else {
    // With PERF_SAMPLE_PERIOD, the kernel would sample every single one of these.
    attributes.sample_period = faultsPerSample;
  }
  return attributes;
}

/// A sample's time follows its address and its ids. Every other record ends in its time.
std::uint64_t timeOf(const perf_event_header& header, std::string_view body) {
  std::uint64_t time = 0;
  body.remove_prefix(header.type == PERF_RECORD_SAMPLE ? 2 * sizeof time : body.size() - sizeof time);
  take(body, time);
  return time;
}

std::vector<int> cpusOf(pid_t process) {
  std::array<cpu_set_t, protocol::maxCpus / CPU_SETSIZE> allowed{};
  sched_getaffinity(process, sizeof allowed, allowed.data());
  std::vector<int> cpus;
  for (std::size_t cpu = 0; cpu < protocol::maxCpus; ++cpu) {
    if (CPU_ISSET_S(cpu, sizeof allowed, allowed.data())) cpus.push_back(static_cast<int>(cpu));
  }
  return cpus;
}

}  // namespace

EventSampler::EventSampler(const protocol::Plan& plan, pid_t child, std::filesystem::path runDirectory)
    : directory_(std::move(runDirectory)) {
  std::uint64_t counters = 0;
  Descriptor::open((directory_ / protocol::sampledCountersFileName).c_str(), O_RDONLY).readValue(counters);
  const std::vector<int> cpus = cpusOf(child);
  for (std::uint64_t rest = counters; rest != 0; rest &= rest - 1) {
    const std::size_t before = sources_.size();
    const auto index = static_cast<std::uint32_t>(perf::lowest(rest));
    // Samples from only some of the CPUs would give too little.
    if (open(plan.counters[index], index, child, cpus)) continue;
    while (sources_.size() > before) sources_.pop_back();
  }
  if (sources_.empty()) return;
  try {
    reader_ = std::thread([this, stopped = stopped_.get_future()] {
      while (stopped.wait_for(drainInterval) == std::future_status::timeout) drain(now());
    });
  } catch (const std::system_error&) {
    sources_.clear();
  }
}

/// An inherited event can only have a buffer if it is bound to one CPU, so there is one for each that the child may
/// use.
bool EventSampler::open(const protocol::Counter& counter, std::uint32_t index, pid_t child, std::span<const int> cpus) {
  for (const int cpu : cpus) {
    const bool isFirstOnCpu = std::ranges::count(sources_, cpu, &Source::cpu) == 0;
    Descriptor event = perf::openEvent(samplingAttributes(counter, isFirstOnCpu), {child, cpu});
    if (!event && counter.ofCoreKind && errno == ENOENT) continue;
    const std::size_t bytes = isFirstOnCpu ? bytesWithMappings : bytesWithSamples;
    if (!event || !sources_.emplace_back(index, cpu, std::move(event), bytes).ring) return false;
  }
  return true;
}

void EventSampler::stop() {
  if (!reader_.joinable()) return;
  stopped_.set_value();
  reader_.join();
}

/// All that happened before `until` is in the buffers. Later records wait, since earlier ones may yet come.
void EventSampler::drain(std::uint64_t until) {
  for (Source& source : sources_) {
    source.ring.drain([&](const perf_event_header& header, std::string_view body) {
      waiting_.emplace(timeOf(header, body), Record{source.counter, header, std::string(body)});
    });
  }
  for (; !waiting_.empty() && waiting_.begin()->first < until; waiting_.erase(waiting_.begin())) {
    const auto& [counter, header, body] = waiting_.begin()->second;
    if (header.type == PERF_RECORD_SAMPLE) {
      histogram_.addSample(counter, body, faultsPerSample);
    } else {
      histogram_.follow(header, body);
    }
  }
}

void EventSampler::finish() {
  if (sources_.empty()) return;
  stop();
  drain(UINT64_MAX);
  histogram_.write(directory_);
}

}  // namespace ridgeline::launch
