// The engine's own operator new and delete (heap.cpp), which let it use the standard containers without malloc.
#pragma once

#include "counting/linux/kernel.hpp"

namespace ridgeline::counting {

/// To be held across a fork.
SpinLock& heapLock();

}  // namespace ridgeline::counting
