#include "probe/pinning.hpp"

#include <span>

#include "probe/guards.hpp"

namespace ridgeline::probe {
namespace {

bool confineCaller(std::span<const std::uint16_t> cpus) {
  CpuMask mask{};
  for (const std::uint16_t cpu : cpus) CPU_SET_S(cpu, sizeof mask, mask.data());
  return sched_setaffinity(0, sizeof mask, mask.data()) == 0;
}

}  // namespace

int pinCaller(const protocol::Plan& plan, std::uint32_t threadIndex) {
  const std::uint16_t& cpu = plan.cpus[threadIndex % plan.cpuCount];
  return confineCaller({&cpu, 1}) ? cpu : -1;
}

WholeList::WholeList(const protocol::Plan* plan) {
  if (plan == nullptr || plan->cpuCount == 0) return;
  const KeepErrno keepErrno;
  widened_ =
      sched_getaffinity(0, sizeof before_, before_.data()) == 0 && confineCaller({plan->cpus.data(), plan->cpuCount});
}

WholeList::~WholeList() {
  if (!widened_) return;
  const KeepErrno keepErrno;
  sched_setaffinity(0, sizeof before_, before_.data());
}

}  // namespace ridgeline::probe
