#include "probe/threads/pinning.hpp"

#include "probe/process.hpp"

namespace ridgeline::probe {

using protocol::CpuMask;

void pinCaller(Thread& thread) {
  const protocol::Plan& plan = thread.process.plan();
  if (plan.cpuCount == 0 || thread.record.pinned != 0) return;
  const bool hasSlot = takesSlot(thread.role);
  const auto cpus = hasSlot ? pinsOf(plan).subspan(thread.lease.slot % plan.cpuCount, 1) : pinsOf(plan);
  if (!CpuMask(cpus).applyTo(0)) {
    thread.process.journal().report(protocol::Fault::cpuRefused);
  } else if (hasSlot) {
    thread.record.cpu = cpus.front();
    thread.record.pinned = 1;
  }
}

WidenedAffinity::WidenedAffinity(const protocol::Plan* plan) {
  if (plan == nullptr || plan->cpuCount == 0) return;
  const KeepErrno keepErrno;
  widened_ = before_.readFrom(0) && CpuMask(pinsOf(*plan)).applyTo(0);
}

WidenedAffinity::~WidenedAffinity() {
  if (!widened_) return;
  const KeepErrno keepErrno;
  static_cast<void>(before_.applyTo(0));
}

}  // namespace ridgeline::probe
