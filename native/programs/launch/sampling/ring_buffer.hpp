#pragma once

#include <linux/perf_event.h>

#include <cstddef>
#include <string>

#include "base/descriptor.hpp"

namespace ridgeline::launch {

/// The buffer in which the kernel leaves the records of one perf event.
class RingBuffer {
 public:
  /// A failure leaves the ring false, and its cause in errno.
  explicit RingBuffer(Descriptor event);
  RingBuffer(const RingBuffer&) = delete;
  RingBuffer& operator=(const RingBuffer&) = delete;
  ~RingBuffer();

  explicit operator bool() const { return control_ != nullptr; }

  /// The whole records that have come since the last call.
  std::string take();

  /// Whether the last `take` found so little room left that the kernel may have dropped records.
  [[nodiscard]] bool wasFull() const { return wasFull_; }

 private:
  Descriptor event_;
  std::size_t pageBytes_;
  std::size_t dataBytes_;
  perf_event_mmap_page* control_ = nullptr;
  bool wasFull_ = false;
};

}  // namespace ridgeline::launch
