#pragma once

#include <cstdint>
#include <optional>

namespace ridgeline::topology {

/// The clock in hertz of one busy core, that of `cpu` or else any, while it runs scalar code, turbo included. It takes
/// some 50 ms. Throws `Problem` on an architecture where we cannot measure it.
double measureCoreClock(std::optional<std::uint16_t> cpu = std::nullopt);

}  // namespace ridgeline::topology
