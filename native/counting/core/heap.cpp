#include "counting/core/heap.hpp"

#include <algorithm>
#include <bit>
#include <mutex>
#include <new>
#include <string_view>
#include <utility>

namespace ridgeline::counting {
namespace {

/// Precedes every allocation. Sizes are powers of two, header included.
struct alignas(std::max_align_t) Header {
  std::size_t bytes;
  Header* nextFree;
};

constexpr std::size_t largestPooled = std::size_t{64} << 10;
constexpr std::size_t chunkBytes = std::size_t{1} << 20;

struct Heap {
  SpinLock lock;
  std::array<Header*, std::bit_width(largestPooled) + 1> freeLists{};
  AddressRange chunk;
  std::atomic<std::size_t> mappedBytes;

  Header*& freeList(std::size_t bytes) { return freeLists[static_cast<std::size_t>(std::bit_width(bytes))]; }
};

constinit Heap heap;

/// Ends the counting pass, which leaves the timed results as they are.
[[noreturn]] void giveUp(std::string_view why) {
  kernel(SYS_write, 2, why.data(), why.size());
  __builtin_trap();
}

std::uintptr_t freshPages(std::size_t bytes) {
  // Well below the libraries, so that where the program's arrays land, and with that their conflicts in the caches,
  // does not depend on what the engine has allocated.
  constexpr std::uintptr_t distance = std::uintptr_t{1} << 38;
  void* pages = reservePages(bytes, toWord(&heap) - distance + heap.mappedBytes.fetch_add(bytes));
  if (pages == nullptr) giveUp("ridgeline: the counting engine is out of memory\n");
  return toWord(pages);
}

Header* takePooled(std::size_t bytes) {
  const std::scoped_lock lock(heap.lock);
  if (Header*& first = heap.freeList(bytes); first != nullptr) return std::exchange(first, first->nextFree);
  if (heap.chunk.end - heap.chunk.begin < bytes) {
    heap.chunk.begin = freshPages(chunkBytes);
    heap.chunk.end = heap.chunk.begin + chunkBytes;
  }
  return toPointer<Header>(std::exchange(heap.chunk.begin, heap.chunk.begin + bytes));
}

void* allocate(std::size_t wanted) {
  const std::size_t bytes = std::bit_ceil(wanted + sizeof(Header));
  Header* header = bytes <= largestPooled ? takePooled(bytes) : toPointer<Header>(freshPages(bytes));
  header->bytes = bytes;
  return header + 1;
}

void release(void* memory) {
  if (memory == nullptr) return;
  Header* header = static_cast<Header*>(memory) - 1;
  if (header->bytes > largestPooled) {
    kernel(SYS_munmap, header, header->bytes);
    return;
  }
  const std::scoped_lock lock(heap.lock);
  header->nextFree = std::exchange(heap.freeList(header->bytes), header);
}

}  // namespace

SpinLock& heapLock() { return heap.lock; }

}  // namespace ridgeline::counting

// exports.map keeps these from replacing the program's.
void* operator new(std::size_t bytes) { return ridgeline::counting::allocate(bytes); }
void operator delete(void* memory) noexcept { ridgeline::counting::release(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { ridgeline::counting::release(memory); }
