#include "probe/sampling/thread_sampler.hpp"

#include <algorithm>

#include "probe/clock.hpp"
#include "probe/process.hpp"
#include "probe/sampling/process_samples.hpp"

namespace ridgeline::probe {
namespace {

/// A thread has the finer timer between these two amounts of CPU time. By the second, the ticks alone give thousands of
/// samples.
constexpr std::uint64_t shortLifeNanoseconds = 20'000'000;
constexpr std::uint64_t longLifeNanoseconds = 10 * nanosecondsPerSecond;
/// If the ticks find this much user time and the finer timer none, the program has closed its descriptor.
constexpr std::uint64_t longestSilenceNanoseconds = 40'000'000;
/// Unwinding this many frames takes about 1% of the time between two signals.
constexpr std::size_t framesPerSignal = 400;

std::uint64_t advance(std::uint64_t& last, std::uint64_t current) {
  return current > last ? current - std::exchange(last, current) : 0;
}

}  // namespace

ThreadSampler::ThreadSampler(Thread& thread, PathFinder& paths)
    : thread_(thread),
      paths_(paths),
      // A thread that the probe has started has no past.
      atStart_(thread.routine == nullptr ? CpuTimes::read() : CpuTimes{}),
      atLastTick_(atStart_),
      history_(thread.index) {}

void ThreadSampler::start(int signal) {
  stop();
  signal_ = signal;
  hasTriedFine_ = false;
  if (ticks_.start(signal)) return;
  const auto error = static_cast<std::uint16_t>(errno);
  if (ProcessSamples* samples = ProcessSamples::get()) {
    samples->writer.header().failure = protocol::SamplingFailure::timer;
    samples->writer.header().error = error;
  }
}

void ThreadSampler::stop() {
  hasTriedFine_ = true;
  ticks_.stop();
  fine_.stop();
}

bool ThreadSampler::giveUpFineTimer() {
  fine_.stop();
  return hasHadFine_;
}

void ThreadSampler::addTick() {
  const CpuTimes times = CpuTimes::read();
  const bool isFirst = atLastTick_.exact == atStart_.exact;
  const std::uint64_t user = advance(atLastTick_.user, times.user);
  const std::uint64_t kernel = advance(atLastTick_.kernel, times.kernel);
  if (user + kernel == 0) return;
  const std::uint64_t exact = advance(atLastTick_.exact, times.exact);
  const std::uint64_t life = times.exact - atStart_.exact;
  if (fine_.isRunning()) {
    owed_ += static_cast<double>(exact);
    kernel_ += settle(static_cast<double>(kernel));
    user_ += settle(static_cast<double>(user) * shareOfTicks_);
    unsignalled_ += user;
    if (unsignalled_ < longestSilenceNanoseconds && life < longLifeNanoseconds) return;
    fine_.stop();
    user_ += static_cast<std::uint64_t>(std::max(owed_, 0.0));
    return;
  }
  // The first sample stands for a whole tick. On average, that makes up for the time after the last one, even among
  // threads that live for less than a tick.
  const std::uint64_t time = isFirst ? std::max(exact, user + kernel) : exact;
  const auto inKernel = static_cast<std::uint64_t>(static_cast<double>(time) * static_cast<double>(kernel) /
                                                   static_cast<double>(user + kernel));
  kernel_ += user == 0 ? time : inKernel;
  user_ += user == 0 ? 0 : time - inKernel;
  if (!hasTriedFine_ && life >= shortLifeNanoseconds) startFineTimer();
}

void ThreadSampler::startFineTimer() {
  hasTriedFine_ = true;
  if (!fine_.start(signal_)) return;
  hasHadFine_ = true;
  const auto period = static_cast<double>(fine_.period());
  shareOfTicks_ = period / (period + static_cast<double>(TickTimer::period()));
  owed_ = 0;
  unsignalled_ = 0;
}

std::uint64_t ThreadSampler::settle(double nominal) {
  constexpr double horizonNanoseconds = 50'000'000;
  const double time = nominal * std::clamp(1 + (owed_ / horizonNanoseconds), 0.5, 2.0);
  owed_ -= time;
  return static_cast<std::uint64_t>(time);
}

void ThreadSampler::addFineSignal() {
  if (!fine_.isRunning()) return;
  fine_.acknowledge();
  unsignalled_ = 0;
  user_ += settle(static_cast<double>(fine_.period()) * (1 - shareOfTicks_));
}

void ThreadSampler::onSignal(const siginfo_t& info, const ucontext_t& context) {
  const std::uint64_t before = user_ + kernel_;
  if (info.si_code == SI_TIMER) {
    addTick();
    if (ticks_.isOutdated()) {
      ticks_.stop();
      ticks_.start(signal_);
    }
  } else {
    addFineSignal();
  }
  if (user_ + kernel_ == before) return;
  if (signalsToSkip_ > 0) {
    --signalsToSkip_;
  } else {
    record(context);
  }
}

/// If it cannot, the time goes to the next sample.
void ThreadSampler::record(const ucontext_t& context) {
  ProcessSamples* samples = ProcessSamples::get();
  if (samples == nullptr) return;
  protocol::SampleWriter& writer = samples->writer;
  // The base of any other thread was noted somewhere inside the program's own frames.
  const std::uintptr_t stackEnd = thread_.routine != nullptr ? thread_.stackBase + cacheLine : 0;
  const PathFinder::Path path = paths_.find(context, stackEnd, samples->modules, writer);
  if (path.frames.empty()) return;
  const Region* region = thread_.process.regionNumbered(regionAround(thread_));
  writer.add(history_, path.frames,
             {.time = now(),
              .region = region != nullptr ? writer.text(region->name) : protocol::noIndex,
              .user = std::exchange(user_, 0),
              .kernel = std::exchange(kernel_, 0)});
  signalsToSkip_ = path.depth / framesPerSignal;
}

}  // namespace ridgeline::probe
