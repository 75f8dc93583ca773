#pragma once

#include <poll.h>
#include <sys/types.h>

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "programs/launch/sampling/interrupter.hpp"
#include "programs/launch/sampling/live_journal.hpp"
#include "programs/launch/sampling/process_image.hpp"
#include "programs/launch/sampling/sleep_meter.hpp"
#include "programs/launch/sampling/stack_sampler.hpp"
#include "protocol/sample_writer.hpp"

namespace ridgeline::launch {

/// The samples that the launcher takes of one process, from one exec to the next: of its sleeping threads, and of its
/// running ones too if it has no probe. They go to a file of their own.
class SampledProcess {
 public:
  enum class State : std::uint8_t { running, replaced, ended };

  SampledProcess(pid_t process, std::filesystem::path runDirectory);

  /// Samples the threads that sleep, and takes up new ones.
  State look();

  /// Adds the descriptors on which perf announces samples.
  void listDescriptors(std::vector<pollfd>& descriptors) const;
  /// Records perf's samples. The sampler of a thread that has ended is closed if `hungUp` has its descriptor.
  void drain(std::span<const pollfd> hungUp = {});

  [[nodiscard]] bool needsInterrupts() const;
  /// Interrupts the threads that perf may not sample, if they have run for a period.
  void interruptThreads(Interrupter& interrupter, const std::function<void()>& serve);
  void recordStop(const Interrupter::Stop& stop);

  /// The errno of perf_event_open, if ptrace could not stand in for it either. Otherwise 0.
  [[nodiscard]] int failure() const { return failure_; }

 private:
  struct Thread {
    SleepMeter meter;
    /// Its place in the order in which the threads were found.
    std::uint32_t appearance = 0;
    std::optional<std::uint32_t> number{};
    std::optional<protocol::ThreadHistory> history{};
    std::vector<protocol::SampledFrame> sleepingAt{};
    std::unique_ptr<StackSampler> sampler{};
    /// Set if the thread is to be interrupted: the errno of perf_event_open.
    int perfError = 0;
    /// The CPU time up to which its interruptions have accounted.
    std::uint64_t sampledCpuTime = 0;
    std::uint64_t sampledKernelTime = 0;
    /// A thread that waits to be inspected looks asleep.
    bool isInterrupted = false;
    /// The CPU time from before it was found, which goes to its first sample.
    std::uint64_t headStart = 0;
  };

  /// The addresses of the program's code and stack, which an exec changes.
  using Layout = std::array<long, 3>;

  void findThreads();
  void startSampling(pid_t task, Thread& thread);
  void sampleSleep(pid_t task, Thread& thread);
  [[nodiscard]] std::uint64_t cpuTimeOf(pid_t task) const;
  void recordRunning(Thread& thread, std::span<const protocol::SampledFrame> frames, protocol::Sample sample);
  bool prepareToRecord(pid_t task, Thread& thread);
  std::vector<protocol::SampledFrame> framesOf(const unwind::Registers& registers, std::span<const std::byte> stack);
  std::vector<protocol::SampledFrame> readFrames(const unwind::Registers& registers, std::size_t stackBytes);

  pid_t process_;
  std::filesystem::path directory_;
  Layout layout_{};
  long firstTicks_ = 0;
  std::optional<ProcessImage> image_;
  /// This is unknown while the dynamic loader may yet load the probe.
  std::optional<bool> hasProbe_;
  std::optional<LiveJournal> journal_;
  std::map<pid_t, Thread> threads_;
  std::uint32_t appearances_ = 0;
  protocol::SampleWriter writer_;
  std::optional<bool> hasFile_;
  int failure_ = 0;
};

}  // namespace ridgeline::launch
