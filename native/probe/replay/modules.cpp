#include "probe/replay/modules.hpp"

#include <link.h>

#include <cstdint>

#include "base/descriptor.hpp"
#include "probe/guards.hpp"
#include "probe/next.hpp"

namespace ridgeline::probe {
namespace {

/// The start of `dl_find_object`, which the headers before glibc 2.35 lack, and room for the rest.
struct FoundObject {
  unsigned long long flags;
  void* start;
  void* end;
  const link_map* module;
  std::array<std::uint64_t, 16> rest;
};

constinit Next<int(const void*, FoundObject*)> findObject("_dl_find_object");

[[gnu::constructor]] void resolveEarly() { findObject.get(); }

/// Reads /proc/self/maps a character at a time. A line begins with "start-end ", and ends with the file's path.
class MapsParser {
 public:
  MapsParser(const void* address, std::array<char, NAME_MAX>& room)
      : address_(reinterpret_cast<std::uintptr_t>(address)), room_(room) {}

  /// True at the end of the line that holds the address.
  bool accept(char character) {
    if (character == '\n') {
      if (bounds_[0] <= address_ && address_ < bounds_[1]) return true;
      bounds_ = {};
      field_ = length_ = 0;
      isInPath_ = false;
    } else if (field_ < bounds_.size()) {
      acceptInBounds(character);
    } else if (character == '/') {
      isInPath_ = true;
      length_ = 0;
    } else if (isInPath_ && length_ < room_.size()) {
      room_[length_++] = character;
    }
    return false;
  }

  [[nodiscard]] std::string_view name() const { return {room_.data(), length_}; }

 private:
  void acceptInBounds(char character) {
    if (character == '-' || character == ' ') {
      ++field_;
    } else {
      const int digit = character <= '9' ? character - '0' : character - 'a' + 10;
      bounds_[field_] = (bounds_[field_] * 16) + static_cast<std::uintptr_t>(digit);
    }
  }

  std::uintptr_t address_;
  std::array<char, NAME_MAX>& room_;
  std::array<std::uintptr_t, 2> bounds_{};
  std::size_t field_ = 0;
  std::size_t length_ = 0;
  bool isInPath_ = false;
};

/// Before glibc 2.35, every way to ask the loader takes its lock.
std::string_view askKernel(const void* address, std::array<char, NAME_MAX>& room) {
  const KeepErrno keepErrno;
  const Descriptor maps = Descriptor::open("/proc/self/maps", O_RDONLY);
  MapsParser parser(address, room);
  // A signal handler's stack may be small.
  std::array<char, 1024> block;
  for (long size = 0; (size = maps.read(block.data(), block.size())) > 0;) {
    for (const char character : std::string_view(block.data(), static_cast<std::size_t>(size))) {
      if (parser.accept(character)) return parser.name();
    }
  }
  return {};
}

}  // namespace

std::string_view moduleNameAt(const void* address, std::array<char, NAME_MAX>& room) {
  FoundObject found;
  const auto find = findObject.known();
  return find != nullptr && find(address, &found) == 0 ? fileNameOf(found.module->l_name) : askKernel(address, room);
}

}  // namespace ridgeline::probe
