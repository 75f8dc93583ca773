#pragma once

#include "programs/launch/sandbox/calls/ipc.hpp"
#include "programs/launch/sandbox/calls/listings.hpp"
#include "programs/launch/sandbox/calls/sockets.hpp"

namespace ridgeline::sandbox {

/// Finds the handler of each call that the filter has stopped. A call that has none ends the run.
class Dispatcher {
 public:
  explicit Dispatcher(const Context& context)
      : context_(context), listings_(context), sockets_(context), ipc_(context) {}

  void handle(Call& call);

 private:
  const Context& context_;
  Listings listings_;
  Sockets sockets_;
  Ipc ipc_;
};

}  // namespace ridgeline::sandbox
