#include "probe/python/text.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>

#include "probe/guards.hpp"
#include "probe/python/api.hpp"

namespace ridgeline::probe::python {
namespace {

std::array<char, PATH_MAX> firstDirectory{};
std::size_t firstDirectoryLength = 0;

/// libc's `getcwd` may allocate.
std::string_view workingDirectory(std::span<char> room) {
  const long length = syscall(SYS_getcwd, room.data(), room.size());
  return length > 0 && room[0] == '/' ? std::string_view(room.data(), static_cast<std::size_t>(length) - 1)
                                      : std::string_view();
}

[[gnu::constructor]] void noteFirstDirectory() {
  const KeepErrno keepErrno;
  if (isInitialised != nullptr) firstDirectoryLength = workingDirectory(firstDirectory).size();
}

/// Writes up to four bytes, and returns how many.
std::size_t encode(std::uint32_t point, std::span<char> to) {
  // Python keeps a byte of a file's name that is no UTF-8 as a lone surrogate.
  if (point < 0x80 || (point >= 0xdc80 && point <= 0xdcff)) {
    to[0] = static_cast<char>(point & 0xffU);
    return 1;
  }
  const std::size_t length = 2U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
  for (std::size_t index = length - 1; index > 0; --index, point >>= 6U) {
    to[index] = static_cast<char>(0x80U | (point & 0x3fU));
  }
  to[0] = static_cast<char>((0xf00U >> length) | point);
  return length;
}

/// The directory already stands at the start of `room`.
std::string_view appendTo(std::size_t directoryLength, Memory& memory, const Layout& layout, Address object,
                          std::span<char> room) {
  if (directoryLength == 0 || directoryLength >= room.size()) return {};
  room[directoryLength] = '/';
  const std::size_t length = readText(memory, layout, object, room.subspan(directoryLength + 1)).size();
  return {room.data(), length > 0 ? directoryLength + 1 + length : 0};
}

}  // namespace

std::string_view readText(Memory& memory, const Layout& layout, Address object, std::span<char> room) {
  const std::size_t length = memory.pointer(object + lengthOfObject);
  const unsigned state = memory.read<std::uint8_t>(object + stateOfString).value_or(0);
  const std::size_t width = (state >> 2U) & 7U;
  const bool isCompact = (state & 0x20U) != 0;
  const bool isAscii = (state & 0x40U) != 0;
  if (!isCompact || width == 0 || width > sizeof(std::uint32_t) || length >= room.size()) return {};

  if (isAscii) {
    room[length] = '\0';
    const bool isRead = memory.copy(object + layout.string.ascii, std::as_writable_bytes(room.first(length)));
    return {room.data(), isRead ? length : 0};
  }

  const Address characters = object + layout.string.other;
  std::size_t used = 0;
  for (std::size_t index = 0; index < length; ++index) {
    std::uint32_t point = 0;
    const bool isRead =
        memory.copy(characters + (index * width), std::as_writable_bytes(std::span(&point, 1)).first(width));
    if (!isRead || point == 0 || used + sizeof point >= room.size()) return {};
    used += encode(point, room.subspan(used));
  }
  room[used] = '\0';
  return {room.data(), used};
}

std::string_view readPath(Memory& memory, const Layout& layout, Address object, std::span<char> room) {
  const std::string_view name = readText(memory, layout, object, room);
  if (name.empty() || name.starts_with('/') || name.starts_with('<')) return name;
  // Python does not say in which directory it found the file, and the program may have left that since.
  const std::size_t firstLength = std::min(firstDirectoryLength, room.size());
  for (std::size_t index = 0; index < firstLength; ++index) room[index] = firstDirectory[index];
  const std::string_view inFirst = appendTo(firstLength, memory, layout, object, room);
  if (!inFirst.empty() && syscall(SYS_faccessat, AT_FDCWD, room.data(), F_OK) == 0) return inFirst;
  return appendTo(workingDirectory(room).size(), memory, layout, object, room);
}

}  // namespace ridgeline::probe::python
