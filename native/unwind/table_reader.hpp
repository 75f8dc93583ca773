// Reads the numbers of DWARF from a process's memory. After the first failure every number is 0.
#pragma once

#include <array>
#include <cstdint>

#include "unwind/address_space.hpp"

namespace ridgeline::unwind {

class TableReader {
 public:
  /// The encoding of a pointer that is left out.
  static constexpr std::uint8_t omitted = 0xff;

  TableReader(const AddressSpace& space, std::uint64_t address) : space_(space), address_(address) {}

  bool isGood() const { return isGood_; }
  void fail() { isGood_ = false; }
  std::uint64_t address() const { return address_; }
  void seek(std::uint64_t address) { address_ = address; }

  std::uint8_t byte();
  std::uint64_t fixed(unsigned bytes);
  /// Signed numbers are extended to 64 bits and returned as unsigned ones, whose sums may wrap.
  std::uint64_t signedFixed(unsigned bytes);
  std::uint64_t leb128() { return variable(false); }
  std::uint64_t signedLeb128() { return variable(true); }
  /// Reads a pointer in one of the DW_EH_PE encodings, without following an indirect one.
  std::uint64_t pointer(std::uint8_t encoding);

 private:
  std::uint64_t variable(bool isSigned);

  const AddressSpace& space_;
  std::uint64_t address_;
  std::uint64_t bufferAddress_ = 0;
  std::uint64_t bufferSize_ = 0;
  std::array<std::uint8_t, 64> buffer_{};
  bool isGood_ = true;
};

}  // namespace ridgeline::unwind
