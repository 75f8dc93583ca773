// What an architecture provides, besides `systemCall`. Nothing outside its folder knows an instruction or a register.
#pragma once

#include <cstdint>
#include <memory>

#include "counting/core/process.hpp"

namespace ridgeline::counting {

/// Null if there is no memory for one.
std::unique_ptr<Thread> createThread(Process& process, std::uint32_t slot);

/// Returns as translated code: from here on, `thread` runs the caller. False, natively, on a CPU that cannot do it.
bool takeOver(Thread& thread);

}  // namespace ridgeline::counting
