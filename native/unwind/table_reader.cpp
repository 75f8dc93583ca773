#include "unwind/table_reader.hpp"

namespace ridgeline::unwind {

std::uint8_t TableReader::byte() {
  if (!isGood_) return 0;
  if (address_ - bufferAddress_ >= bufferSize_) {
    // An aligned piece never crosses a page, but the caller may end its tables anywhere.
    bufferAddress_ = address_;
    bufferSize_ = buffer_.size() - (address_ % buffer_.size());
    while (bufferSize_ > 0 && !space_.read(space_.context, address_, buffer_.data(), bufferSize_)) bufferSize_ /= 2;
    isGood_ = bufferSize_ > 0;
    if (!isGood_) return 0;
  }
  return buffer_[address_++ - bufferAddress_];
}

std::uint64_t TableReader::fixed(unsigned bytes) {
  std::uint64_t value = 0;
  for (unsigned index = 0; index < bytes; ++index) value |= std::uint64_t{byte()} << (8 * index);
  return value;
}

std::uint64_t TableReader::signedFixed(unsigned bytes) {
  const std::uint64_t sign = std::uint64_t{1} << ((8 * bytes) - 1);
  return (fixed(bytes) ^ sign) - sign;
}

std::uint64_t TableReader::variable(bool isSigned) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t part = byte();
    value |= (part & 0x7f) << shift;
    if ((part & 0x80) != 0) continue;
    if (isSigned && (part & 0x40) != 0 && shift + 7 < 64) value |= ~std::uint64_t{0} << (shift + 7);
    return value;
  }
  fail();
  return 0;
}

std::uint64_t TableReader::pointer(std::uint8_t encoding) {
  if (encoding == omitted) return 0;
  constexpr unsigned relativeToItself = 0x10;
  const unsigned relation = encoding & 0x70U;
  if (relation > relativeToItself) fail();
  const std::uint64_t base = relation == relativeToItself ? address_ : 0;
  switch (encoding & 0x0f) {
    case 0x0:
    case 0x4:
    case 0xc: return base + fixed(8);
    case 0x1: return base + leb128();
    case 0x2: return base + fixed(2);
    case 0x3: return base + fixed(4);
    case 0x9: return base + signedLeb128();
    case 0xa: return base + signedFixed(2);
    case 0xb: return base + signedFixed(4);
    default: fail(); return 0;
  }
}

}  // namespace ridgeline::unwind
