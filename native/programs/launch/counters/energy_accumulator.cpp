#include "programs/launch/counters/energy_accumulator.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <chrono>
#include <system_error>

namespace ridgeline::launch {
namespace {

/// Several times what any socket or board draws.
constexpr std::uint64_t mostWatts = 4000;

protocol::EnergyCounts* mapCounts(const std::filesystem::path& path) {
  const Descriptor file = Descriptor::open(path.c_str(), O_RDWR | O_CREAT);
  const int error = file ? posix_fallocate(file.get(), 0, sizeof(protocol::EnergyCounts)) : errno;
  void* memory = error == 0
                     ? mmap(nullptr, sizeof(protocol::EnergyCounts), PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0)
                     : MAP_FAILED;
  if (memory != MAP_FAILED) return static_cast<protocol::EnergyCounts*>(memory);
  throw std::system_error(error != 0 ? error : errno, std::generic_category(), "cannot write the energy counts");
}

/// No meter goes all the way round in this time.
std::chrono::microseconds pauseOf(const protocol::Plan& plan) {
  std::uint64_t pause = 10'000'000;
  for (const protocol::SocketCounter& counter : std::span(plan.socketCounters.data(), plan.socketCounterCount)) {
    if (isPowercap(counter)) pause = std::min(pause, counter.counter.config2 / mostWatts);
  }
  return std::chrono::microseconds(std::max<std::uint64_t>(pause, 1000));
}

}  // namespace

void EnergyAccumulator::Unmap::operator()(protocol::EnergyCounts* counts) const { munmap(counts, sizeof *counts); }

EnergyAccumulator::EnergyAccumulator(const protocol::Plan& plan, std::span<const Descriptor> files,
                                     const std::filesystem::path& runDirectory)
    : plan_(plan), files_(files), counts_(mapCounts(runDirectory / protocol::energyFileName)) {
  update();
  follower_ = std::thread([this, pause = pauseOf(plan), stopped = stop_.get_future()] {
    while (stopped.wait_for(pause) == std::future_status::timeout) update();
  });
}

EnergyAccumulator::~EnergyAccumulator() {
  stop_.set_value();
  follower_.join();
}

bool EnergyAccumulator::read(std::size_t index, protocol::Total& total) const {
  const auto count = protocol::readEnergy(files_[index].get(), plan_.socketCounters[index], (*counts_)[index]);
  total = {.value = count.value_or(0)};
  return count.has_value();
}

void EnergyAccumulator::update() const {
  for (std::size_t index = 0; index < files_.size(); ++index) {
    protocol::Total total;
    if (isPowercap(plan_.socketCounters[index]) && read(index, total)) (*counts_)[index] = total.value;
  }
}

}  // namespace ridgeline::launch
