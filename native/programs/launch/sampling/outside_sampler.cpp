#include "programs/launch/sampling/outside_sampler.hpp"

#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <random>
#include <system_error>

#include "base/clock.hpp"
#include "base/cpu_time.hpp"
#include "perf/perf_event.hpp"

namespace ridgeline::launch {
namespace {

/// Spaces out a recurring task so that it takes a fixed share of one CPU at most.
class Pacer {
 public:
  Pacer(std::uint64_t usualPause, std::uint64_t runPerCost) : usualPause_(usualPause), runPerCost_(runPerCost) {}

  [[nodiscard]] std::uint64_t dueAt() const { return dueAt_; }

  template <typename Task>
  void runIfDue(Task task) {
    if (now() < dueAt_) return;
    const std::uint64_t before = threadCpuTime();
    task();
    const std::uint64_t time = now();
    const std::uint64_t cost = threadCpuTime() - before + wakeUpCost;
    // A burst, such as the start of many threads, may spend what the last two seconds have saved.
    paidOffAt_ = std::max(paidOffAt_, time - std::min(time, 2 * nanosecondsPerSecond)) + (cost * runPerCost_);
    // Pauses of random length cannot fall into step with the program.
    dueAt_ = std::max(time + (usualPause_ / 2), paidOffAt_) + (random_() % usualPause_);
  }

 private:
  static constexpr std::uint64_t wakeUpCost = 10'000;

  std::uint64_t usualPause_;
  std::uint64_t runPerCost_;
  std::uint64_t paidOffAt_ = 0;
  std::uint64_t dueAt_ = 0;
  std::minstd_rand random_;
};

Descriptor openIdleEvent() {
  perf_event_attr attributes = perf::attributesOf({.type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_DUMMY});
  attributes.disabled = 1;
  return perf::openEvent(attributes, {});
}

}  // namespace

OutsideSampler::OutsideSampler(pid_t child, std::filesystem::path runDirectory)
    : directory_(std::move(runDirectory)),
      tree_(child),
      firstEvent_(openIdleEvent()),
      stopped_(eventfd(0, EFD_CLOEXEC)) {
  // The supervisor need not be woken each time that a thread is interrupted.
  struct sigaction action{};
  action.sa_flags = SA_NOCLDSTOP;
  sigaction(SIGCHLD, &action, nullptr);
  if (!stopped_) return;
  try {
    thread_ = std::thread([this] { sampleUntilStopped(); });
  } catch (const std::system_error&) {
    // At the limit on threads, the probe's own samples still serve.
    return;
  }
}

void OutsideSampler::stop() {
  if (!thread_.joinable()) return;
  eventfd_write(stopped_.get(), 1);
  thread_.join();
}

void OutsideSampler::sampleUntilStopped() {
  // An interrupted thread stands still until this one wakes, and by default the kernel may delay that by 50 µs.
  prctl(PR_SET_TIMERSLACK, 1000);
  Pacer looks(10'000'000, 100);
  Pacer interrupts(samplePeriodNanoseconds, 10);
  for (std::uint64_t next = now() + 2'000'000; waitUntil(next);) {
    serveStops();
    looks.runIfDue([&] { look(); });
    next = looks.dueAt();
    if (std::ranges::any_of(processes_, [](const auto& entry) { return entry.second.needsInterrupts(); })) {
      interrupts.runIfDue([&] { interruptThreads(); });
      next = std::min(next, interrupts.dueAt());
    }
    if (const auto pause = interrupter_.pause()) next = std::min(next, now() + *pause);
  }
  for (auto& [id, process] : processes_) process.drain();
  // A process that outlives the program may be in the middle of a transfer, and then needs its own registers back.
  for (const std::uint64_t end = now() + (nanosecondsPerSecond / 5); interrupter_.pause() && now() < end; serveStops())
    std::this_thread::sleep_for(std::chrono::nanoseconds(*interrupter_.pause()));
}

bool OutsideSampler::waitUntil(std::uint64_t time) {
  std::vector<pollfd> descriptors{{stopped_.get(), POLLIN, 0}};
  for (const auto& [id, process] : processes_) process.listDescriptors(descriptors);
  const timespec left = toTimespec(time - std::min(time, now()));
  if (ppoll(descriptors.data(), descriptors.size(), &left, nullptr) <= 0) return true;
  if (descriptors.front().revents != 0) return false;
  std::erase_if(descriptors, [](const pollfd& polled) { return (polled.revents & POLLHUP) == 0; });
  for (auto& [id, process] : processes_) process.drain(descriptors);
  return true;
}

void OutsideSampler::look() {
  for (const pid_t id : tree_.newcomers()) processes_.try_emplace(id, id, directory_);
  for (auto entry = processes_.begin(); entry != processes_.end();) {
    const pid_t id = entry->first;
    const SampledProcess::State state = entry->second.look();
    if (state == SampledProcess::State::running) {
      ++entry;
      continue;
    }
    entry = processes_.erase(entry);
    if (state == SampledProcess::State::replaced) processes_.try_emplace(id, id, directory_).first->second.look();
  }
}

void OutsideSampler::serveStops() {
  interrupter_.serve([&](const Interrupter::Stop& stop) {
    if (const auto found = processes_.find(stop.process); found != processes_.end()) found->second.recordStop(stop);
  });
}

void OutsideSampler::interruptThreads() {
  for (auto& [id, process] : processes_) {
    process.interruptThreads(interrupter_, [&] { serveStops(); });
    if (process.failure() != 0) failure_ = process.failure();
  }
}

void OutsideSampler::finish() {
  stop();
  protocol::SampleWriter summary;
  if (!summary.create(directory_.native(), 0, now())) return;
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  summary.header().kernelNanoseconds = toNanoseconds({usage.ru_stime.tv_sec, usage.ru_stime.tv_usec * 1000});
  if (failure_ == 0) return;
  summary.header().failure = protocol::SamplingFailure::perfEvent;
  summary.header().error = static_cast<std::uint16_t>(failure_);
}

}  // namespace ridgeline::launch
