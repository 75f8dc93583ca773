#include "programs/launch/sampling/ring_buffer.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <string>

namespace ridgeline::launch {

RingBuffer::RingBuffer(Descriptor event, std::size_t bytes)
    : event_(std::move(event)),
      pageBytes_(static_cast<std::size_t>(getpagesize())),
      dataBytes_(std::max(bytes, pageBytes_)) {
  for (; dataBytes_ >= std::max(bytes / 4, pageBytes_); dataBytes_ /= 2) {
    void* memory = mmap(nullptr, pageBytes_ + dataBytes_, PROT_READ | PROT_WRITE, MAP_SHARED, event_.get(), 0);
    if (memory == MAP_FAILED) continue;
    control_ = static_cast<perf_event_mmap_page*>(memory);
    return;
  }
}

RingBuffer::~RingBuffer() {
  if (control_ != nullptr) munmap(control_, pageBytes_ + dataBytes_);
}

void RingBuffer::drain(const std::function<void(const perf_event_header&, std::string_view)>& receive) {
  const char* data = reinterpret_cast<const char*>(control_) + pageBytes_;
  const auto head = std::atomic_ref(control_->data_head).load(std::memory_order_acquire);
  for (auto tail = control_->data_tail; tail < head;) {
    // Records are aligned to the size of their header, so only a body can wrap round.
    perf_event_header header{};
    std::memcpy(&header, data + (tail % dataBytes_), sizeof header);
    const std::size_t start = (tail + sizeof header) % dataBytes_;
    const std::size_t size = header.size - sizeof header;
    const std::string_view front(data + start, std::min(size, dataBytes_ - start));
    if (front.size() == size) {
      receive(header, front);
    } else {
      receive(header, std::string(front).append(data, size - front.size()));
    }
    tail += header.size;
    std::atomic_ref(control_->data_tail).store(tail, std::memory_order_release);
  }
}

}  // namespace ridgeline::launch
