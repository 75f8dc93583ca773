// Finds the rule for an address, and keeps it for the next sample.
#pragma once

#include <cstdint>
#include <span>

#include "unwind/address_space.hpp"
#include "unwind/rule.hpp"

namespace ridgeline::unwind {

/// Returns null if the address is not in code. The next look-up may overwrite the rule.
const Rule* findRule(const AddressSpace& space, std::span<CachedRule> cache, std::uint64_t address);

}  // namespace ridgeline::unwind
