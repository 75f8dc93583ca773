// The words of a thread's memory, from its stack where they lie in it, and otherwise from its process.
#pragma once

#include <cstdint>
#include <optional>

#include "unwind/unwind.hpp"

namespace ridgeline::unwind {

struct Memory {
  const Stack& stack;
  const AddressSpace& space;

  bool isInStack(std::uint64_t address) const {
    return stack.bytes.size() >= 8 && address - stack.address <= stack.bytes.size() - 8;
  }

  /// The sanitizers would object to the gaps between variables, and to variables that other threads write.
  __attribute__((no_sanitize("address", "thread"))) std::uint64_t stackWord(std::uint64_t address) const {
    struct [[gnu::packed, gnu::may_alias]] Unaligned {
      std::uint64_t value;
    };
    return reinterpret_cast<const Unaligned*>(stack.bytes.data() + (address - stack.address))->value;
  }

  std::optional<std::uint64_t> word(std::uint64_t address) const {
    if (isInStack(address)) return stackWord(address);
    std::uint64_t value = 0;
    return space.read(space.context, address, &value, sizeof value) ? std::optional(value) : std::nullopt;
  }
};

}  // namespace ridgeline::unwind
