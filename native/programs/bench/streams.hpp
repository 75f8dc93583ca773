#pragma once

#include <map>
#include <vector>

#include "programs/bench/bench_case.hpp"
#include "programs/bench/huge_page_buffer.hpp"

namespace ridgeline::bench {

/// One thread's streams. That thread must construct it: it touches them.
class Streams {
 public:
  Streams(HugePageBuffer& buffer, const Share& share, Fill fill);

  [[nodiscard]] const std::vector<std::byte*>& starts() const { return starts_; }

  /// How many of a sample of the stream's pages lie on each NUMA node. Empty where the kernel does not tell.
  [[nodiscard]] std::map<int, std::size_t> pagesByNode(std::size_t stream) const;

 private:
  std::size_t bytes_;
  std::vector<std::byte*> starts_;
};

}  // namespace ridgeline::bench
