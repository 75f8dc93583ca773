// The little that the unwinder knows about machine code. x86_64.cpp and aarch64.cpp each implement it.
#pragma once

#include <cstdint>
#include <optional>

#include "unwind/address_space.hpp"
#include "unwind/rule.hpp"

namespace ridgeline::unwind {

struct CallSite {
  Rule::Call kind = Rule::Call::none;
  std::uint64_t target = 0;
};

/// Tells whether the bytes before an address can be a call instruction.
CallSite callBefore(const AddressSpace& space, std::uint64_t address);

/// Gives the row for the code that returns from a signal handler, if that starts at the address. This code has no
/// tables in the vDSO of AArch64, nor in Go.
std::optional<Row> signalReturnAt(const AddressSpace& space, std::uint64_t address);

/// Removes the signature that pointer authentication puts into a return address.
std::uint64_t withoutSignature(std::uint64_t address);

}  // namespace ridgeline::unwind
