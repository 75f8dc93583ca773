#pragma once

#include <linux/perf_event.h>

#include <cstddef>
#include <functional>
#include <string_view>

#include "base/descriptor.hpp"

namespace ridgeline::launch {

/// The buffer in which the kernel leaves the records of one perf event.
class RingBuffer {
 public:
  /// `bytes` is a power of two. The ring is smaller if the user may not lock so much memory. A failure leaves the ring
  /// false, and its cause in errno.
  RingBuffer(Descriptor event, std::size_t bytes);
  RingBuffer(const RingBuffer&) = delete;
  RingBuffer& operator=(const RingBuffer&) = delete;
  ~RingBuffer();

  explicit operator bool() const { return control_ != nullptr; }
  [[nodiscard]] int descriptor() const { return event_.get(); }

  /// Hands over the header and the body of each record that has come since the last call.
  void drain(const std::function<void(const perf_event_header&, std::string_view)>& receive);

 private:
  Descriptor event_;
  std::size_t pageBytes_;
  std::size_t dataBytes_;
  perf_event_mmap_page* control_ = nullptr;
};

}  // namespace ridgeline::launch
