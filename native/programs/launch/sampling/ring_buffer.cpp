#include "programs/launch/sampling/ring_buffer.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <atomic>

namespace ridgeline::launch {
namespace {

/// Eight seconds of samples. By default a user may lock 516 KiB per CPU for perf, so four runs fit side by side.
constexpr std::size_t wantedBytes = std::size_t{128} << 10U;
constexpr std::size_t roomForSample = 64;

}  // namespace

RingBuffer::RingBuffer(Descriptor event)
    : event_(std::move(event)),
      pageBytes_(static_cast<std::size_t>(getpagesize())),
      dataBytes_(std::max(wantedBytes, pageBytes_)) {
  void* memory = mmap(nullptr, pageBytes_ + dataBytes_, PROT_READ | PROT_WRITE, MAP_SHARED, event_.get(), 0);
  if (memory != MAP_FAILED) control_ = static_cast<perf_event_mmap_page*>(memory);
}

RingBuffer::~RingBuffer() {
  if (control_ != nullptr) munmap(control_, pageBytes_ + dataBytes_);
}

std::string RingBuffer::take() {
  const char* data = reinterpret_cast<const char*>(control_) + pageBytes_;
  const auto head = std::atomic_ref(control_->data_head).load(std::memory_order_acquire);
  const std::size_t size = head - control_->data_tail;
  const std::size_t start = control_->data_tail % dataBytes_;
  std::string records(data + start, std::min(size, dataBytes_ - start));
  records.append(data, size - records.size());
  std::atomic_ref(control_->data_tail).store(head, std::memory_order_release);
  wasFull_ = size + roomForSample > dataBytes_;
  return records;
}

}  // namespace ridgeline::launch
