#pragma once

#include <cstdint>
#include <optional>

#include "probe/region.hpp"

namespace ridgeline::probe {

class Process;

/// Tells sites apart: a macro by file and line, a plain call by return address and stack depth, since all the callers
/// of one wrapper share a return address.
inline std::uint64_t hashSite(Origin origin, protocol::Edge edge, std::uintptr_t stackDepth) {
  const std::uint64_t position = origin.line > 0 ? static_cast<std::uint64_t>(origin.line) : stackDepth;
  return reinterpret_cast<std::uintptr_t>(origin.place) +
         (((2 * position) + static_cast<std::uint64_t>(edge) + 1) * 0xd6e8feb86659fd93);
}

/// Writes each site of each region to the journal, once.
class Sites {
 public:
  explicit Sites(Process& process) : process_(process) {}

  void note(Region& region, protocol::Edge edge, Origin origin, std::uint64_t hash);

 private:
  /// The hash is that of the path.
  struct Module {
    std::uint64_t hash;
    std::uint64_t id;
  };

  void writeStack(const Region& region, protocol::Edge edge, const void* returnAddress);
  std::optional<protocol::Frame> locate(const void* address);

  Process& process_;
  Mutex mutex_;
  Table<Module> modules_;
  std::uint64_t moduleCount_ = 0;
};

}  // namespace ridgeline::probe
