// Finds the caller of a frame whose tables are missing or wrong, or need a register that is unknown.
#pragma once

#include "unwind/stepper.hpp"

namespace ridgeline::unwind {

/// Whether `caller` stands at a direct call of the function that `callee` is in.
bool callsDirectly(const Frame& caller, const Frame& callee);

/// Searches the stack for a return address from which the tables lead to the start of the thread, and steps to it.
bool searchForCaller(Stepper& stepper, Frame& frame);

}  // namespace ridgeline::unwind
