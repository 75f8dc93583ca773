#pragma once

#include <span>
#include <thread>
#include <vector>

#include "base/descriptor.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::launch {

/// The plan's socket counters. A memory channel can count about four events at once, so the ranks of a node must not
/// each open their own: the first opens them, and lends them to the same user's other ranks that want the same.
class SocketPool {
 public:
  explicit SocketPool(std::span<const protocol::SocketCounter> wanted);
  SocketPool(const SocketPool&) = delete;
  SocketPool& operator=(const SocketPool&) = delete;
  ~SocketPool();

  /// Empty, with the cause in `error`, unless all have opened.
  [[nodiscard]] std::span<const Descriptor> counters() const { return counters_; }
  [[nodiscard]] int error() const { return error_; }

 private:
  /// False if this is the first rank, or if the first has nothing to lend.
  bool borrow(std::span<const protocol::SocketCounter> wanted);
  void open(std::span<const protocol::SocketCounter> wanted);
  void lend() const;

  std::vector<Descriptor> counters_;
  int error_ = 0;
  Descriptor listener_;
  std::thread lender_;
};

}  // namespace ridgeline::launch
