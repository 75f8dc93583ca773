// Only whole, aligned words are moved, so no access reaches into a page that the program did not name. ptrace is slower
// than process_vm_readv, but older container profiles allow only the former.
#include "programs/launch/sandbox/trace/memory.hpp"

#include <sys/ptrace.h>

#include <climits>

#include "programs/launch/sandbox/report.hpp"

namespace ridgeline::sandbox {
namespace {

constexpr std::size_t wordBytes = sizeof(std::uint64_t);

}  // namespace

std::uint64_t Memory::peek(std::uint64_t address) const {
  errno = 0;
  const long word = ptrace(PTRACE_PEEKDATA, task_, address, nullptr);
  if (errno != 0) throw Failed{EFAULT};
  return static_cast<std::uint64_t>(word);
}

std::string Memory::readBytes(std::uint64_t address, std::size_t count) const {
  const std::size_t skipped = address % wordBytes;
  std::string bytes;
  while (bytes.size() < skipped + count) bytes += bytesOf(peek(address - skipped + bytes.size()));
  return bytes.substr(skipped, count);
}

std::string Memory::readPath(std::uint64_t address) const {
  for (std::string path; path.size() < PATH_MAX;) {
    const std::uint64_t next = address + path.size();
    const std::string piece = readBytes(next, wordBytes - (next % wordBytes));
    path += piece.c_str();  // NOLINT(readability-redundant-string-cstr): it stops at the zero.
    if (piece.find('\0') != std::string::npos) return path;
  }
  throw Failed{ENAMETOOLONG};
}

void Memory::writeBytes(std::uint64_t address, std::string_view bytes) const {
  while (!bytes.empty()) {
    const std::size_t skipped = address % wordBytes;
    const std::size_t count = std::min(bytes.size(), wordBytes - skipped);
    std::uint64_t word = count < wordBytes ? peek(address - skipped) : 0;
    bytes.copy(reinterpret_cast<char*>(&word) + skipped, count);
    if (ptrace(PTRACE_POKEDATA, task_, address - skipped, word) != 0) throw Failed{EFAULT};
    bytes.remove_prefix(count);
    address += count;
  }
}

}  // namespace ridgeline::sandbox
