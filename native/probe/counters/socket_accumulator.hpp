#pragma once

#include <atomic>
#include <cstdint>
#include <span>

#include "protocol/journal.hpp"

namespace ridgeline::probe {

/// Adds up the socket counters while any thread has a region open: the first thread to enter reads them, and so does
/// the last to leave. No thread waits for another. A thread that finds this object in use leaves its read to the thread
/// that is using it.
class SocketAccumulator {
 public:
  SocketAccumulator(protocol::SocketsRecord& record, std::span<protocol::Total> atStart)
      : record_(record), atStart_(atStart) {}

  void enter();
  void leave();
  /// An interval that is open goes on, and counts in full.
  void reset();

 private:
  void settle();
  void open();
  void close();
  [[nodiscard]] std::span<protocol::Total> sums() const;

  protocol::SocketsRecord& record_;
  std::atomic<std::uint32_t> threadsInside_ = 0;
  std::atomic<bool> resetWanted_ = false;
  std::atomic<bool> inUse_ = false;
  // Only the thread that has set `inUse_` changes these.
  std::atomic<bool> isOpen_ = false;
  std::uint64_t startTime_ = 0;
  protocol::Health startHealth_;
  std::span<protocol::Total> atStart_;
};

}  // namespace ridgeline::probe
