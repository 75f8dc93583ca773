#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "backend/loops/function_loops.hpp"

namespace ridgeline::loops {

/// The instructions to show of a loop without its inner loops, or of a function without any. That is all of them if
/// they are few, and otherwise the stretches with the most samples. `samples` has an element for each instruction.
std::vector<std::uint32_t> instructionsToList(const FunctionLoops& function, std::optional<std::uint32_t> loop,
                                              std::span<const std::uint64_t> samples);

/// The instruction as assembly, with the name of the function that it calls. It is empty without a disassembler.
std::string assemblyOf(const FunctionLoops& function, std::uint32_t instruction);

}  // namespace ridgeline::loops
