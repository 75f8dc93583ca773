#pragma once

#include <vector>

#include "base/descriptor.hpp"
#include "protocol/outcome.hpp"

namespace ridgeline::launch {

/// Counts the plan's events over a child and all that it starts, from the child's exec on.
class TreeCounters {
 public:
  TreeCounters(const protocol::Plan& plan, pid_t child);

  /// After the child has been waited for.
  void read(protocol::Outcome& outcome) const;

 private:
  const protocol::Plan& plan_;
  /// By counter.
  std::vector<Descriptor> events_;
  int openError_ = 0;
};

}  // namespace ridgeline::launch
