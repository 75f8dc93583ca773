// Why the kernel would not count, in words, from the errno of perf_event_open.
#pragma once

#include "base/problem.hpp"

namespace ridgeline::counters {

/// What an event is to count. Each value needs more privilege than the one before.
enum class Reach : std::uint8_t { userMode, kernelMode, cpu, socket };

/// The value of kernel.perf_event_paranoid.
int readParanoia();

Obstacle explainOpenError(int error, Reach reach = Reach::userMode, int paranoia = readParanoia());

/// For a meter of the powercap driver.
Obstacle explainMeterError(int error);

}  // namespace ridgeline::counters
