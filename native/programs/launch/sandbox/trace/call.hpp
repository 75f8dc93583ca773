#pragma once

#include <array>
#include <climits>
#include <functional>
#include <optional>

#include "programs/launch/sandbox/report.hpp"
#include "programs/launch/sandbox/trace/memory.hpp"

namespace ridgeline::sandbox {

/// A system call that a thread is about to make. A handler may answer it, change it, or leave it as it is. The thread
/// finds its registers unchanged afterwards.
struct Call {
  using Arguments = std::array<std::uint64_t, 6>;

  /// Enough for two paths and the addresses of a script's arguments, if there are at most 7,000.
  static constexpr std::size_t bufferBytes = std::size_t{16} * PATH_MAX;

  pid_t process;
  pid_t task;
  long number;
  Arguments arguments;
  /// The thread's own buffer of the sandbox, for arguments that take the place of the program's.
  std::uint64_t buffer;
  std::size_t bufferUsed = 0;
  /// With this, the kernel does nothing.
  std::optional<long> answer{};
  /// Turns the kernel's result into the program's.
  std::function<long(long)> afterwards{};

  [[nodiscard]] Memory memory() const { return Memory(task); }
  [[nodiscard]] int intAt(std::size_t index) const { return static_cast<int>(arguments[index]); }
  [[nodiscard]] std::string pathAt(std::size_t index) const { return memory().readPath(arguments[index]); }

  void setInt(std::size_t index, long value) { arguments[index] = static_cast<std::uint64_t>(value); }
  void setPath(std::size_t index, const std::string& path) {
    arguments[index] = place({path.c_str(), path.size() + 1});
  }

  /// Copies bytes to the buffer, and returns their address.
  std::uint64_t place(std::string_view bytes) {
    if (bytes.size() > bufferBytes - bufferUsed) throw Failed{ENAMETOOLONG};
    const std::uint64_t address = buffer + bufferUsed;
    memory().writeBytes(address, bytes);
    bufferUsed += (bytes.size() + sizeof(long) - 1) / sizeof(long) * sizeof(long);
    return address;
  }

  /// The path of something in the thread's directory of /proc.
  [[nodiscard]] std::string inProc(const std::string& name) const {
    return "/proc/" + std::to_string(task) + "/" + name;
  }
  [[nodiscard]] std::string linkOf(int descriptor) const { return inProc("fd/" + std::to_string(descriptor)); }
};

}  // namespace ridgeline::sandbox
