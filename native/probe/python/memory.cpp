#include "probe/python/memory.hpp"

#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "probe/sampling/memory.hpp"

namespace ridgeline::probe::python {

bool Memory::load(Address block) {
  if (block < smallestPage) return false;
  if (block == block_) return true;
  if (trust_ == Trust::volatileMappings) {
    const iovec to{copied_.data(), blockBytes};
    const iovec from{reinterpret_cast<void*>(block), blockBytes};
    if (syscall(SYS_process_vm_readv, syscall(SYS_gettid), &to, 1L, &from, 1L, 0L) > 0) {
      block_ = block;
      bytes_ = copied_.data();
      return true;
    }
    if (errno == EFAULT) return false;
    // The system call filters of older containers refuse it.
    trust_ = Trust::interrupted;
  }
  if (trust_ == Trust::interrupted && !isReadable(block)) return false;
  block_ = block;
  bytes_ = reinterpret_cast<const std::byte*>(block);
  return true;
}

// A sanitizer's build must let this read objects that the interpreter has freed.
[[gnu::no_sanitize("address", "thread")]] bool Memory::copy(Address from, std::span<std::byte> to) {
  while (!to.empty()) {
    const std::size_t offset = from % blockBytes;
    if (!load(from - offset)) return false;
    const std::size_t count = std::min(to.size(), blockBytes - offset);
    for (std::size_t index = 0; index < count; ++index) to[index] = bytes_[offset + index];
    from += count;
    to = to.subspan(count);
  }
  return true;
}

}  // namespace ridgeline::probe::python
