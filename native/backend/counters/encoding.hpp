#pragma once

#include "backend/events/event.hpp"
#include "protocol/plan.hpp"

namespace ridgeline::counters {

inline protocol::Counter counterOf(const events::Encoding& part) {
  return {.countsUser = part.countsUser,
          .countsKernel = part.countsKernel,
          .type = part.type,
          .config = part.config,
          .config1 = part.config1,
          .config2 = part.config2};
}

}  // namespace ridgeline::counters
