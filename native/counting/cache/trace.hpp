// The address trace: translated code appends an entry per access, and the cache model takes them in batches.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "counting/kernel.hpp"
#include "counting/work.hpp"

namespace ridgeline::counting {

inline constexpr unsigned lineBits = 6;
inline constexpr std::uint64_t lineBytes = 1U << lineBits;

enum class AccessKind : std::uint8_t {
  load,
  store,
  /// A store that replaces whole lines, so that the cache need not fetch them first.
  overwrite,
  /// A non-temporal store: it goes to memory, past the caches.
  stream,
};

/// How an entry's `mask` narrows its access.
enum class Masking : std::uint8_t {
  none,
  /// From the lowest active lane to the highest.
  lanes,
  /// As many lanes as are active, from the start: compress and expand.
  packed,
  /// All or nothing, by one bit: an element of a gather or scatter.
  oneLane,
};

/// An instruction that appends entries.
struct AccessSite {
  CodeLocation location;
  Masking masking = Masking::none;
  std::uint8_t laneBytes = 0;
  std::uint8_t lane = 0;
  std::uint64_t memoryReadBytes = 0;
  std::uint64_t memoryWriteBytes = 0;
};

/// All that is known of an access at translation, in 32 bits that the code can store as an immediate.
class AccessTag {
 public:
  static constexpr std::uint32_t maxBytes = 256;
  static constexpr std::uint32_t maxSites = 1U << 21;

  AccessTag() = default;
  AccessTag(std::uint32_t site, AccessKind kind, std::uint32_t bytes, bool masked)
      : bits_(site << 11 | (masked ? 1U : 0U) << 10 | static_cast<std::uint32_t>(kind) << 8 | (bytes - 1)) {}

  [[nodiscard]] std::uint32_t site() const { return bits_ >> 11; }
  [[nodiscard]] bool masked() const { return (bits_ >> 10 & 1) != 0; }
  [[nodiscard]] AccessKind kind() const { return static_cast<AccessKind>(bits_ >> 8 & 3); }
  [[nodiscard]] std::uint32_t bytes() const { return (bits_ & 0xff) + 1; }
  [[nodiscard]] std::uint32_t bits() const { return bits_; }

 private:
  std::uint32_t bits_;
};

struct TraceEntry {
  std::uint64_t address;
  AccessTag tag;
  /// Written only where the tag says `masked`.
  std::uint32_t mask;

  /// The bytes that a masked entry touches; empty if no lane was active.
  [[nodiscard]] AddressRange activeBytes(const AccessSite& site) const {
    const std::uint64_t laneBytes = site.laneBytes;
    if (site.masking == Masking::oneLane) return {address, address + (mask >> site.lane & 1) * laneBytes};
    if (mask == 0) return {address, address};
    const auto lanes = [laneBytes](auto count) { return static_cast<std::uint64_t>(count) * laneBytes; };
    if (site.masking == Masking::packed) return {address, address + lanes(std::popcount(mask))};
    return {address + lanes(std::countr_zero(mask)), address + lanes(std::bit_width(mask))};
  }
};

struct TraceBuffer {
  /// The buffer is drained once it holds this many.
  static constexpr std::size_t batch = 4096;
  /// Translated code checks for that once per block, so it may append this many more.
  static constexpr std::size_t slack = 4096;

  TraceEntry* cursor;
  TraceEntry* limit;
  alignas(lineBytes) std::array<TraceEntry, batch + slack> entries;
};

}  // namespace ridgeline::counting
