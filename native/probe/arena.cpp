#include "probe/arena.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <mutex>

namespace ridgeline::probe {

void* Arena::allocate(std::size_t size) {
  constexpr std::size_t chunkSize = std::size_t{256} * 1024;
  size = roundUp(std::max<std::size_t>(size, 1), cacheLine);
  const std::lock_guard lock(mutex_);
  if (size > free_.size()) {
    const KeepErrno keepErrno;
    const std::size_t length = roundUp(size, chunkSize);
    void* chunk = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (chunk == MAP_FAILED) return nullptr;
    free_ = {static_cast<std::byte*>(chunk), length};
  }
  void* memory = free_.data();
  free_ = free_.subspan(size);
  return memory;
}

}  // namespace ridgeline::probe
