// The two model-specific registers that may be touched. Failures throw `Refusal`.
#pragma once

#include <cstdint>
#include <vector>

namespace ridgeline::settings {

enum class Register : std::uint16_t {
  /// MSR_MISC_FEATURE_CONTROL. Each of bits 3-0 turns a prefetcher off.
  prefetchers = 0x1a4,
  /// MSR_UNCORE_RATIO_LIMIT. Bits 14-8 are the minimum and bits 6-0 the maximum, in 100 MHz.
  uncoreRatios = 0x620,
};

/// Those that have a device, ascending. It throws on a CPU where the address may mean something else.
std::vector<std::uint64_t> cpusWith(Register address);

std::uint64_t readRegister(std::uint64_t cpu, Register address);
/// Leaves the bits outside `mask` as they are.
void writeBits(std::uint64_t cpu, Register address, std::uint64_t mask, std::uint64_t bits);

}  // namespace ridgeline::settings
