#include "programs/launch/sampling/sampled_process.hpp"

#include <algorithm>
#include <cerrno>
#include <utility>

#include "base/clock.hpp"
#include "base/task_file.hpp"
#include "programs/launch/proc.hpp"

namespace ridgeline::launch {
namespace {

/// The unwinder reads single words beyond this part of a sleeping thread's stack.
constexpr std::size_t sleepingStackBytes = 8 << 10;
/// The unit of the times in `stat`.
constexpr std::uint64_t tickNanoseconds = 10'000'000;
/// The loader has mapped the probe long before it has used this many ticks of CPU time.
constexpr long loaderTicks = 2;
/// A thread that has run for longer before it is found has probably run another program.
constexpr std::uint64_t longestHeadStart = 40'000'000;

/// The numbers of the fields of `stat`, as in proc(5).
constexpr int userTicksField = 14;
constexpr int kernelTicksField = 15;
constexpr int threadCountField = 20;
constexpr int codeStartField = 26;
constexpr int codeEndField = 27;
constexpr int stackStartField = 28;

}  // namespace

SampledProcess::SampledProcess(pid_t process, std::filesystem::path runDirectory)
    : process_(process), directory_(std::move(runDirectory)) {}

SampledProcess::State SampledProcess::look() {
  const TaskFile status(process_, "stat", process_);
  const auto field = [&](int number) { return status.field(number).value_or(0); };
  if (field(threadCountField) == 0) return State::ended;
  const Layout layout{field(codeStartField), field(codeEndField), field(stackStartField)};
  const long ticks = field(userTicksField) + field(kernelTicksField);
  // A process has no layout in the middle of an exec, nor once its main thread has ended.
  const bool hasLayout = std::ranges::count(layout, 0) == 0;
  if (!image_) {
    if (!hasLayout) return State::running;
    layout_ = layout;
    firstTicks_ = ticks;
    image_.emplace(process_);
  } else if (hasLayout && layout != layout_) {
    return State::replaced;
  }

  for (auto& [task, thread] : threads_) sampleSleep(task, thread);
  std::erase_if(threads_, [](const auto& entry) { return entry.second.meter.hasEnded() && !entry.second.sampler; });
  if (std::ssize(threads_) != field(threadCountField)) findThreads();

  // The main thread may leave the work to others as soon as the loader is done.
  const bool isLoaded = image_->isStatic() || ticks - firstTicks_ >= loaderTicks || threads_.size() > 1;
  if (!hasProbe_ && isLoaded) {
    image_->refresh();
    hasProbe_ = image_->hasProbe();
    for (auto& [task, thread] : threads_) startSampling(task, thread);
  }
  return State::running;
}

void SampledProcess::findThreads() {
  for (const pid_t task : idsIn(procPath(process_, "task"))) {
    if (threads_.contains(task)) continue;
    startSampling(task, threads_.emplace(task, Thread{{process_, task}, appearances_++}).first->second);
  }
}

void SampledProcess::startSampling(pid_t task, Thread& thread) {
  if (hasProbe_.value_or(true)) return;
  thread.sampler = StackSampler::open(task);
  if (!thread.sampler && errno != ESRCH) thread.perfError = errno;
  thread.sampledCpuTime = cpuTimeOf(task);
  thread.headStart = std::min(thread.sampledCpuTime, longestHeadStart);
}

/// Returns false for a thread that the probe has not met yet, and if there is no room for a file.
bool SampledProcess::prepareToRecord(pid_t task, Thread& thread) {
  if (!thread.number) {
    constexpr std::uint64_t mappingsAge = 5'000'000;
    if (!journal_ && hasProbe_.value_or(true)) image_->refresh(mappingsAge);
    if (!journal_ && !image_->journal().empty()) journal_.emplace(image_->journal());
    thread.number = journal_ ? journal_->numberOf(task) : thread.appearance;
    if (!thread.number) return false;
    thread.history.emplace(*thread.number);
  }
  if (!hasFile_) hasFile_ = writer_.create(directory_.native(), process_, now());
  return *hasFile_;
}

std::vector<protocol::SampledFrame> SampledProcess::framesOf(const unwind::Registers& registers,
                                                             std::span<const std::byte> stack) {
  std::vector<protocol::SampledFrame> frames;
  for (const auto& [module, offset] : image_->callPath(registers, stack))
    frames.push_back({writer_.text(module), offset});
  return frames;
}

std::vector<protocol::SampledFrame> SampledProcess::readFrames(const unwind::Registers& registers,
                                                               std::size_t stackBytes) {
  std::array<std::byte, copiedStackBytes> buffer;
  return framesOf(registers, image_->read(registers[unwind::stackPointer], std::span(buffer).first(stackBytes)));
}

void SampledProcess::sampleSleep(pid_t task, Thread& thread) {
  const std::optional<SleepMeter::Sleep> sleep = thread.meter.look();
  if (!sleep) return;
  if (!sleep->isSameAsBefore) thread.sleepingAt.clear();
  if (sleep->nanoseconds == 0 || thread.isInterrupted || !prepareToRecord(task, thread)) return;
  if (thread.sleepingAt.empty()) {
    thread.sleepingAt = readFrames(sleep->registers, sleepingStackBytes);
    // The thread may have woken and overwritten its stack, or a large frame may hide the return address.
    if (!image_->wasComplete() && !thread.meter.isStillAsleep()) return;
    if (!image_->wasComplete()) thread.sleepingAt = readFrames(sleep->registers, copiedStackBytes);
  }
  if (!journal_ && !image_->journal().empty()) journal_.emplace(image_->journal());
  const std::optional<std::string> region = journal_ ? journal_->regionOf(*thread.number) : std::nullopt;
  writer_.add(
      *thread.history, thread.sleepingAt,
      {.time = now(), .region = region ? writer_.text(*region) : protocol::noIndex, .blocked = sleep->nanoseconds});
}

void SampledProcess::recordRunning(Thread& thread, std::span<const protocol::SampledFrame> frames,
                                   protocol::Sample sample) {
  (sample.user > 0 ? sample.user : sample.kernel) += std::exchange(thread.headStart, 0);
  writer_.add(*thread.history, frames, sample);
}

void SampledProcess::listDescriptors(std::vector<pollfd>& descriptors) const {
  for (const auto& [task, thread] : threads_) {
    if (thread.sampler) descriptors.push_back({thread.sampler->descriptor(), POLLIN, 0});
  }
}

void SampledProcess::drain(std::span<const pollfd> hungUp) {
  for (auto& entry : threads_) {
    Thread& thread = entry.second;
    if (!thread.sampler) continue;
    thread.sampler->drain([&](const auto& registers, auto stack, const protocol::Sample& sample) {
      if (prepareToRecord(entry.first, thread)) recordRunning(thread, framesOf(registers, stack), sample);
    });
    if (std::ranges::count(hungUp, thread.sampler->descriptor(), &pollfd::fd) > 0) thread.sampler.reset();
  }
}

std::uint64_t SampledProcess::cpuTimeOf(pid_t task) const {
  return static_cast<std::uint64_t>(TaskFile(task, "schedstat", process_).column(0).value_or(0));
}

bool SampledProcess::needsInterrupts() const {
  return std::ranges::any_of(threads_, [](const auto& entry) { return entry.second.perfError != 0; });
}

void SampledProcess::interruptThreads(Interrupter& interrupter, const std::function<void()>& serve) {
  for (auto& [task, thread] : threads_) {
    if (thread.perfError == 0 || interrupter.isTracing(task)) continue;
    if (cpuTimeOf(task) < thread.sampledCpuTime + (samplePeriodNanoseconds / 2)) continue;
    const TaskFile state(task, "syscall", process_);
    if (std::string_view(state.text()).find(' ') != std::string_view::npos) continue;
    const int error = interrupter.interrupt(process_, task);
    if (error == 0) {
      thread.isInterrupted = true;
      serve();
    } else if (const int cause = std::exchange(thread.perfError, 0); error != ESRCH) {
      failure_ = cause;
    }
  }
}

void SampledProcess::recordStop(const Interrupter::Stop& stop) {
  const auto found = threads_.find(stop.task);
  if (found == threads_.end()) return;
  Thread& thread = found->second;
  thread.isInterrupted = false;
  if (!prepareToRecord(stop.task, thread)) return;
  // On a busy node a thread is found where it lost its CPU, which happens unduly often in some system calls. So those
  // get no more time than the kernel's own account has, and the rest goes to the next sample.
  if (stop.wasInSystemCall) {
    const long ticks = TaskFile(stop.task, "stat", process_).field(kernelTicksField).value_or(0);
    if (thread.sampledKernelTime >= static_cast<std::uint64_t>(ticks) * tickNanoseconds) return;
  }
  const std::uint64_t cpuTime = std::max(cpuTimeOf(stop.task), thread.sampledCpuTime);
  protocol::Sample sample{.time = now()};
  (stop.wasInSystemCall ? sample.kernel : sample.user) = cpuTime - std::exchange(thread.sampledCpuTime, cpuTime);
  thread.sampledKernelTime += sample.kernel;
  recordRunning(thread, readFrames(stop.registers, copiedStackBytes), sample);
}

}  // namespace ridgeline::launch
