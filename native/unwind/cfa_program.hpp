// Runs the call frame instructions of a function (DWARF 5, section 6.4.2) up to one of its addresses.
#pragma once

#include <cstdint>
#include <optional>

#include "unwind/eh_frame.hpp"
#include "unwind/rule.hpp"

namespace ridgeline::unwind {

std::optional<Row> rowAt(const AddressSpace& space, const Description& description, std::uint64_t address);

}  // namespace ridgeline::unwind
