// The kernel's two ways to count. Header-only, because the probe shares it and links nothing but libc.
#pragma once

#include <linux/perf_event.h>
#include <sys/resource.h>

#include <cstdint>

#include "base/descriptor.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::counters {

inline perf_event_attr attributesOf(const protocol::Counter& counter) {
  perf_event_attr attributes{};
  attributes.size = sizeof attributes;
  attributes.type = counter.type;
  attributes.config = counter.config;
  if (!counter.countsKernel) attributes.exclude_kernel = 1;
  attributes.exclude_hv = 1;
  attributes.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
  return attributes;
}

/// Follows a task, or with 0 the calling thread, on any CPU. A failure leaves its cause in errno.
inline Descriptor openEvent(const perf_event_attr& attributes, pid_t task, int leader = -1) {
  return Descriptor(syscall(SYS_perf_event_open, &attributes, task, -1, leader, PERF_FLAG_FD_CLOEXEC));
}

/// Opens a counter of the calling thread that is read with the rest of its group.
inline Descriptor openInGroup(const protocol::Counter& counter, int leader) {
  perf_event_attr attributes = attributesOf(counter);
  attributes.read_format |= PERF_FORMAT_GROUP;
  // A member that joins a running group stands still until the thread is next scheduled, so groups start disabled.
  if (leader < 0) attributes.disabled = 1;
  return openEvent(attributes, 0, leader);
}

constexpr bool isInUsage(protocol::Method method) {
  using enum protocol::Method;
  return method == pageFaults || method == minorFaults || method == majorFaults || method == contextSwitches;
}

/// For the methods that `isInUsage` accepts.
inline std::uint64_t fromUsage(protocol::Method method, const rusage& usage) {
  switch (method) {
    case protocol::Method::minorFaults: return static_cast<std::uint64_t>(usage.ru_minflt);
    case protocol::Method::majorFaults: return static_cast<std::uint64_t>(usage.ru_majflt);
    case protocol::Method::pageFaults: return static_cast<std::uint64_t>(usage.ru_minflt + usage.ru_majflt);
    default: return static_cast<std::uint64_t>(usage.ru_nvcsw + usage.ru_nivcsw);
  }
}

}  // namespace ridgeline::counters
