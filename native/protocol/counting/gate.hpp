// The engine as the probe sees it: a PMU made of software, with one set of running totals per thread.
//
// libridgeline-counting.so is loaded along with the probe, in the counting pass only, so the probe refers to these
// functions weakly. The engine gives no weight to the instructions of libridgeline.so and the vDSO, but it does count
// what the probe calls in libc: a repeated START or STOP should call nothing there but the clock.
#pragma once

#include "protocol/counting/counts.hpp"

extern "C" {

struct RidgelineCountedThread;

/// The calling thread, or null if the engine does not follow it. The handle is good until the thread exits; the child
/// of a fork must ask again.
RidgelineCountedThread* ridgeline_counting_attach();

/// Tells the cache model which entry of the pin list the calling thread has; the list wraps round. Without this, it
/// gets the least busy.
void ridgeline_counting_place(std::uint32_t slot);

/// Reads any thread's totals, from any thread. A null handle gives `startedBeforeEngine` or the reason why the engine
/// did not start.
ridgeline::counting::Coverage ridgeline_counting_read(RidgelineCountedThread* thread,
                                                      ridgeline::counting::Counts* counts);
}
