#pragma once

#include <cstdint>

#include "probe/calls.hpp"

/// `ClockReplay::beginWait` of the calling thread. The probe defines it for libridgeline-deadlines.so.
RIDGELINE_EXPORT std::int64_t ridgeline_probe_begin_wait();
