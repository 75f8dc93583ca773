// What the unwinder needs to know about a process, which may be its own or another.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace ridgeline::unwind {

/// Where a function and its frame description entry (FDE) start, both relative to Tables::frames.
struct IndexEntry {
  std::int32_t function = 0;
  std::int32_t description = 0;
};

/// The unwinding tables of a module, by their addresses in the process. Code without tables leaves all of this empty.
struct Tables {
  /// The address of .eh_frame_hdr, which is the segment PT_GNU_EH_FRAME.
  std::uint64_t header = 0;
  /// A static executable has no header. It gives the address of .eh_frame instead, and the sorted result of
  /// listFunctions.
  std::uint64_t frames = 0;
  std::span<const IndexEntry> index = {};
};

struct AddressSpace {
  void* context = nullptr;
  /// Returns whether the address is in executable code, and if so fills in the tables. A search of the stack asks
  /// this about many words that are no code.
  bool (*findCode)(void* context, std::uint64_t address, Tables& tables) = nullptr;
  /// Copies all of the bytes or returns false, and never faults. The address may be any number. Tables and code are
  /// read in pieces of at most 64 bytes, and hardly ever for an address that is in the cache.
  bool (*read)(void* context, std::uint64_t address, void* bytes, std::size_t size) = nullptr;
};

}  // namespace ridgeline::unwind
