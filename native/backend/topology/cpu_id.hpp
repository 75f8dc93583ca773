#pragma once

#include <cstdint>
#include <vector>

namespace ridgeline::topology {

/// The number by which the operating system knows a hardware thread. It is no index into any list of ours.
enum class CpuId : std::uint32_t {};

constexpr std::uint32_t number(CpuId cpu) { return static_cast<std::uint32_t>(cpu); }

using Cpus = std::vector<CpuId>;

}  // namespace ridgeline::topology
