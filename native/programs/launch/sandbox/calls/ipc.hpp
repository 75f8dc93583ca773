#pragma once

#include <map>

#include "programs/launch/sandbox/calls/context.hpp"

namespace ridgeline::sandbox {

/// System V shared memory, semaphores and message queues. Each key of the program's stands for a private object.
class Ipc {
 public:
  explicit Ipc(const Context& context);

  bool handle(Call& call);

 private:
  using Kind = protocol::IpcKind;

  /// `size` is in bytes or semaphores.
  int get(Kind kind, key_t key, std::size_t size, int flags);
  int create(Kind kind, std::size_t size, int flags);
  int restore(const Change& original, int flags);
  void control(Call& call, Kind kind, int command);
  [[nodiscard]] bool isOwn(Kind kind, int id) const;
  void requireOwn(Kind kind, int id) const;

  const Context& context_;
  /// "KIND-key-KEY" has the id, and "KIND-id-ID" the id of the launcher whose program made it.
  Registry registry_;
  /// By id. A segment is marked for removal from the start, so that it cannot outlast the run however that ends. The
  /// tracer keeps it alive by having it attached.
  std::map<int, void*> segments_;
};

/// Removes the semaphores and queues that this launcher's program left.
void removeIpcObjects(const Settings& settings);

}  // namespace ridgeline::sandbox
