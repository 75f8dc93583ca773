#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/bytes.hpp"

namespace ridgeline::sandbox {

/// The memory of a stopped thread. A bad address throws `Failed`, as the kernel would fail the call.
class Memory {
 public:
  explicit Memory(pid_t task) : task_(task) {}

  [[nodiscard]] std::string readBytes(std::uint64_t address, std::size_t count) const;
  /// Up to its zero.
  [[nodiscard]] std::string readPath(std::uint64_t address) const;
  void writeBytes(std::uint64_t address, std::string_view bytes) const;

  template <typename Value>
  [[nodiscard]] Value read(std::uint64_t address) const {
    const std::string bytes = readBytes(address, sizeof(Value));
    std::string_view rest = bytes;
    Value value{};
    take(rest, value);
    return value;
  }

 private:
  [[nodiscard]] std::uint64_t peek(std::uint64_t address) const;

  pid_t task_;
};

}  // namespace ridgeline::sandbox
