// Finds and parses the entries of .eh_frame, in the format of the Linux Standard Base.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "unwind/address_space.hpp"

namespace ridgeline::unwind {

struct AddressRange {
  std::uint64_t start = 0;
  std::uint64_t end = 0;
};

/// A frame description entry (FDE), together with its common information entry (CIE).
struct Description {
  AddressRange code;
  AddressRange commonProgram;
  AddressRange program;
  std::uint64_t codeAlignment = 0;
  std::uint64_t dataAlignment = 0;
  std::uint64_t returnAddressColumn = 0;
  std::uint8_t pointerEncoding = 0;
  bool hasAugmentationData = false;
  bool isSignalFrame = false;
};

std::optional<Description> findDescription(const AddressSpace& space, const Tables& tables, std::uint64_t address);

/// Lists the functions of the section .eh_frame in its own order, and returns how many it has put into `entries`. The
/// section has at most one for every 16 bytes.
std::size_t listFunctions(const AddressSpace& space, AddressRange section, std::span<IndexEntry> entries);

}  // namespace ridgeline::unwind
