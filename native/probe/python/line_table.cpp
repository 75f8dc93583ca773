// The three formats are described in CPython's `Objects/lnotab_notes.txt` and `Objects/locations.md`.
#include "probe/python/line_table.hpp"

#include <algorithm>

namespace ridgeline::probe::python {
namespace {

/// The contents of a `bytes` object, one byte at a time. They end early where they cannot be read.
class Bytes {
 public:
  Bytes(Memory& memory, Address object)
      : memory_(memory),
        next_(object + contentsOfBytes),
        left_(std::min(memory.pointer(object + lengthOfObject), longest)) {}

  [[nodiscard]] bool hasMore() const { return taken_ < buffered_ || left_ > 0; }

  std::uint8_t take() {
    if (taken_ == buffered_ && !refill()) return 0;
    return buffer_[taken_++];
  }

  /// Six bits in each byte, the lowest first. The seventh says that another follows.
  std::uint32_t takeNumber() {
    std::uint32_t number = 0;
    for (unsigned shift = 0; shift < 32; shift += 6) {
      const std::uint32_t byte = take();
      number |= (byte & 63U) << shift;
      if ((byte & 64U) == 0) break;
    }
    return number;
  }

  std::int64_t takeSignedNumber() {
    const std::uint32_t number = takeNumber();
    const std::int64_t magnitude = number >> 1U;
    return (number & 1U) != 0 ? -magnitude : magnitude;
  }

  std::int64_t takeSignedByte() {
    const std::int64_t byte = take();
    return byte < 128 ? byte : byte - 256;
  }

 private:
  static constexpr std::size_t longest = std::size_t{1} << 20U;

  bool refill() {
    const std::size_t count = std::min(left_, buffer_.size());
    const bool isRead = count > 0 && memory_.copy(next_, std::as_writable_bytes(std::span(buffer_).first(count)));
    taken_ = 0;
    buffered_ = isRead ? count : 0;
    left_ = isRead ? left_ - count : 0;
    next_ += count;
    return isRead;
  }

  Memory& memory_;
  Address next_;
  std::size_t left_;
  std::array<std::uint8_t, 64> buffer_{};
  std::size_t taken_ = 0;
  std::size_t buffered_ = 0;
};

// Each of these returns how far the instruction's line is from the code's first.

std::int64_t searchLnotab(Bytes& table, std::int64_t offset) {
  std::int64_t lines = 0;
  for (std::int64_t start = table.take(); start <= offset && table.hasMore(); start += table.take()) {
    lines += table.takeSignedByte();
  }
  return lines;
}

std::int64_t searchLinetable(Bytes& table, std::int64_t offset) {
  constexpr std::int64_t noLine = -128;
  std::int64_t lines = 0;
  for (std::int64_t end = 0; end <= offset && table.hasMore();) {
    end += table.take();
    if (const std::int64_t step = table.takeSignedByte(); step != noLine) lines += step;
  }
  return lines;
}

std::int64_t searchLocations(Bytes& table, std::int64_t offset) {
  constexpr unsigned firstOneLineForm = 10;
  constexpr unsigned formWithoutColumns = 13;
  constexpr unsigned longForm = 14;
  std::int64_t lines = 0;
  for (std::int64_t end = 0; end <= offset && table.hasMore();) {
    const unsigned head = table.take();
    // Only the first byte of an entry has its highest bit set. The others hold columns.
    if ((head & 128U) == 0) continue;
    end += 2 * (std::int64_t{head & 7U} + 1);
    const unsigned form = (head >> 3U) & 15U;
    if (form == formWithoutColumns || form == longForm) {
      lines += table.takeSignedNumber();
    } else if (form >= firstOneLineForm && form < formWithoutColumns) {
      lines += form - firstOneLineForm;
    }
  }
  return lines;
}

}  // namespace

std::int32_t lineAt(Memory& memory, const Layout& layout, Address code, std::int64_t offset) {
  std::int64_t line = memory.read<std::int32_t>(code + layout.code.firstLine).value_or(0);
  Bytes table(memory, memory.pointer(code + layout.code.lines));
  switch (layout.code.lineFormat) {
    case LineFormat::lnotab: line += searchLnotab(table, offset); break;
    case LineFormat::linetable: line += searchLinetable(table, offset); break;
    case LineFormat::locations: line += searchLocations(table, offset); break;
  }
  return line > 0 && line <= INT32_MAX ? static_cast<std::int32_t>(line) : 0;
}

}  // namespace ridgeline::probe::python
