#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "programs/launch/sampling/ring_buffer.hpp"
#include "protocol/sample_writer.hpp"
#include "unwind/registers.hpp"

namespace ridgeline::launch {

/// About 250 Hz. It is a prime, so that it does not beat with the scheduler's tick or a program's own timers.
inline constexpr std::uint64_t samplePeriodNanoseconds = 4'001'003;
/// This much of a running thread's stack is copied. It reaches past the buffers of OpenBLAS's kernels.
inline constexpr std::uint32_t copiedStackBytes = 40 << 10;

/// Has perf sample one thread's CPU time, with its registers and the top of its stack.
class StackSampler {
 public:
  using Receiver = std::function<void(const unwind::Registers&, std::span<const std::byte>, const protocol::Sample&)>;

  /// Returns null on failure, and leaves the cause in errno.
  static std::unique_ptr<StackSampler> open(pid_t task);
  explicit StackSampler(Descriptor event);

  /// It becomes readable when there are samples, and hangs up when the thread ends.
  [[nodiscard]] int descriptor() const { return ring_.descriptor(); }
  void drain(const Receiver& receive);

 private:
  void readSample(std::string_view body, bool isInKernel, const Receiver& receive);

  RingBuffer ring_;
  std::uint64_t cpuTime_ = 0;
  bool hasLostSamples_ = false;
};

}  // namespace ridgeline::launch
