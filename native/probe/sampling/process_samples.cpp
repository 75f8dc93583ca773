#include "probe/sampling/process_samples.hpp"

#include "probe/clock.hpp"
#include "probe/sampling/zeros.hpp"
#include "probe/threads/lifecycle.hpp"

namespace ridgeline::probe {
namespace {

struct Storage {
  ModuleTable modules;
  protocol::SampleWriter writer;
  ProcessSamples samples;
};

constinit std::atomic<bool> isClaimed = false;
constinit std::atomic<ProcessSamples*> made = nullptr;

}  // namespace

ProcessSamples* ProcessSamples::get() {
  if (ProcessSamples* samples = made.load(std::memory_order_acquire)) return samples;
  if (isClaimed.exchange(true)) return nullptr;
  auto* storage = mapZeros<Storage>();
  if (storage == nullptr) return nullptr;
  const char* directory = runDirectory();
  std::size_t length = 0;
  while (directory[length] != '\0') ++length;
  auto* writer = new (&storage->writer) protocol::SampleWriter;
  if (!writer->create({directory, length}, static_cast<std::int32_t>(syscall(SYS_getpid)), now())) return nullptr;
  made.store(new (&storage->samples) ProcessSamples{*writer, storage->modules}, std::memory_order_release);
  return &storage->samples;
}

void ProcessSamples::abandon() {
  made = nullptr;
  isClaimed = false;
}

}  // namespace ridgeline::probe
