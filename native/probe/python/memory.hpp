#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace ridgeline::probe::python {

using Address = std::uintptr_t;

/// Reads the interpreter's structures. It is safe in a signal handler, and must not outlive the sample that it serves.
class Memory {
 public:
  enum class Trust : std::uint8_t {
    /// The interpreter has called us, so its structures are whole.
    whole,
    /// A signal may have caught the interpreter halfway through pushing a frame, so a pointer may lead anywhere.
    interrupted,
    /// Besides, the main thread may unmap this thread's frames at any moment, as it does to daemon threads at exit.
    volatileMappings,
  };

  // NOLINTNEXTLINE(*-member-init): to clear the block would call memset, which a sanitizer may stand in front of.
  explicit Memory(Trust trust) : trust_(trust) {}

  /// False if the bytes are not mapped.
  bool copy(Address from, std::span<std::byte> to);

  template <typename Value>
  std::optional<Value> read(Address from) {
    Value value{};
    if (trust_ == Trust::whole) {
      __builtin_memcpy(&value, reinterpret_cast<const void*>(from), sizeof value);
      return value;
    }
    return copy(from, std::as_writable_bytes(std::span(&value, 1))) ? std::optional(value) : std::nullopt;
  }

  /// Null if it cannot be read.
  Address pointer(Address from) { return read<Address>(from).value_or(0); }

 private:
  static constexpr std::size_t blockBytes = 256;

  bool load(Address block);

  Trust trust_;
  /// The fields of one structure mostly lie in one block, so one system call serves them all.
  Address block_ = 0;
  const std::byte* bytes_ = nullptr;
  std::array<std::byte, blockBytes> copied_;
};

}  // namespace ridgeline::probe::python
