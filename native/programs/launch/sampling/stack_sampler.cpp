#include "programs/launch/sampling/stack_sampler.hpp"

#include <asm/perf_regs.h>

#include <array>
#include <cerrno>
#include <utility>

#include "base/bytes.hpp"
#include "perf/perf_event.hpp"

namespace ridgeline::launch {
namespace {

/// By default a user may lock 516 KiB for each CPU. That is a dozen samples.
constexpr std::size_t ringBytes = std::size_t{512} << 10U;

struct SampledRegister {
  unsigned inPerf;
  unsigned inDwarf;
};

// A sample has the registers in the order of perf's numbers. The program counter is the last on both architectures.
#ifdef __x86_64__
constexpr std::array<SampledRegister, 3> sampledRegisters{{{PERF_REG_X86_BX, unwind::basePointer},
                                                           {PERF_REG_X86_BP, unwind::framePointer},
                                                           {PERF_REG_X86_SP, unwind::stackPointer}}};
constexpr unsigned programCounter = PERF_REG_X86_IP;
#else
constexpr std::array<SampledRegister, 4> sampledRegisters{{{PERF_REG_ARM64_X19, unwind::basePointer},
                                                           {PERF_REG_ARM64_X29, unwind::framePointer},
                                                           {PERF_REG_ARM64_LR, unwind::returnAddress},
                                                           {PERF_REG_ARM64_SP, unwind::stackPointer}}};
constexpr unsigned programCounter = PERF_REG_ARM64_PC;
#endif

/// The start of a sample's body, from perf_event_open(2). The stack follows, and then the size of its valid part.
struct StackSample {
  std::uint64_t time;
  std::uint64_t cpuTime;
  std::uint64_t registersAbi;
  std::array<std::uint64_t, sampledRegisters.size()> registers;
  std::uint64_t pc;
  std::uint64_t stackBytes;
};

Descriptor openClock(pid_t task, bool seesKernel) {
  perf_event_attr attributes =
      perf::attributesOf({.countsKernel = seesKernel, .type = PERF_TYPE_SOFTWARE, .config = PERF_COUNT_SW_TASK_CLOCK});
  attributes.read_format = 0;
  attributes.sample_period = samplePeriodNanoseconds;
  attributes.sample_type = PERF_SAMPLE_TIME | PERF_SAMPLE_READ | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
  attributes.sample_regs_user = std::uint64_t{1} << programCounter;
  for (const SampledRegister& sampled : sampledRegisters)
    attributes.sample_regs_user |= std::uint64_t{1} << sampled.inPerf;
  attributes.sample_stack_user = copiedStackBytes;
  // The tables are read from the process, so a sample must be unwound while that lives.
  attributes.wakeup_events = 1;
  attributes.use_clockid = 1;
  attributes.clockid = CLOCK_MONOTONIC;
  return perf::openEvent(attributes, {task});
}

}  // namespace

StackSampler::StackSampler(Descriptor event) : ring_(std::move(event), ringBytes) {}

std::unique_ptr<StackSampler> StackSampler::open(pid_t task) {
  Descriptor event = openClock(task, true);
  if (!event) event = openClock(task, false);
  if (!event) return nullptr;
  auto sampler = std::make_unique<StackSampler>(std::move(event));
  return sampler->ring_ ? std::move(sampler) : nullptr;
}

void StackSampler::drain(const Receiver& receive) {
  ring_.drain([&](const perf_event_header& header, std::string_view body) {
    if (header.type == PERF_RECORD_LOST) hasLostSamples_ = true;
    const bool isInKernel = (header.misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_KERNEL;
    if (header.type == PERF_RECORD_SAMPLE) readSample(body, isInKernel, receive);
  });
}

void StackSampler::readSample(std::string_view body, bool isInKernel, const Receiver& receive) {
  StackSample sampled{};
  if (!take(body, sampled) || sampled.registersAbi == PERF_SAMPLE_REGS_ABI_NONE || sampled.stackBytes > body.size())
    return;
  std::uint64_t validBytes = 0;
  std::string_view rest = body.substr(sampled.stackBytes);
  take(rest, validBytes);
  unwind::Registers registers(sampled.pc, 0);
  for (std::size_t index = 0; index < sampledRegisters.size(); ++index)
    registers.set(sampledRegisters[index].inDwarf, sampled.registers[index]);

  // The clock also runs in the kernel, where an unprivileged user gets no samples. So the periods that had no sample
  // were the kernel's, unless the buffer was full.
  const std::uint64_t elapsed = sampled.cpuTime - std::exchange(cpuTime_, sampled.cpuTime);
  const bool hasGap = !std::exchange(hasLostSamples_, false) && elapsed > 3 * samplePeriodNanoseconds / 2;
  const std::uint64_t kernel = isInKernel ? elapsed : hasGap ? elapsed - samplePeriodNanoseconds : 0;
  receive(registers, std::as_bytes(std::span(body.substr(0, validBytes))),
          {.time = sampled.time, .user = elapsed - kernel, .kernel = kernel});
}

}  // namespace ridgeline::launch
