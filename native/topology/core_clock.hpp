#pragma once

namespace ridgeline::topology {

/// The clock in hertz of one busy core while it runs scalar code, turbo included. It takes some 50 ms. Throws `Problem`
/// on an architecture where we cannot measure it.
double measureCoreClock();

}  // namespace ridgeline::topology
