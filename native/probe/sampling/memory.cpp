#include "probe/sampling/memory.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace ridgeline::probe {
namespace {

/// The numbers of pages. Page 0 is never readable, so 0 is a free entry.
[[gnu::tls_model("initial-exec")]] constinit thread_local std::array<std::uintptr_t, 16> readablePages{};

}  // namespace

bool isReadable(std::uintptr_t address) {
  const std::uintptr_t page = address / smallestPage;
  if (page == 0) return false;
  std::uintptr_t& known = readablePages[page % readablePages.size()];
  if (known == page) return true;
  // The kernel reads the mask before it rejects the operation. This takes a tenth of the time of process_vm_readv, and
  // no container forbids it.
  constexpr long noOperation = -1;
  if (syscall(SYS_rt_sigprocmask, noOperation, page * smallestPage, nullptr, sizeof(std::uint64_t)) == 0) return false;
  if (errno != EINVAL) return false;
  known = page;
  return true;
}

bool readSafely(std::uintptr_t address, void* bytes, std::size_t size) {
  if (address + size < address) return false;
  for (std::uintptr_t at = address; at < address + size; at = (at | (smallestPage - 1)) + 1) {
    if (!isReadable(at)) return false;
  }
  // A sanitizer stands in front of memcpy.
  const auto* source = reinterpret_cast<const std::byte*>(address);
  for (std::size_t index = 0; index < size; ++index) static_cast<std::byte*>(bytes)[index] = source[index];
  return true;
}

void forgetReadablePages() {
  for (std::uintptr_t& page : readablePages) page = 0;
}

}  // namespace ridgeline::probe
