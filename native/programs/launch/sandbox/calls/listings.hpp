#pragma once

#include <map>
#include <string>
#include <vector>

#include "programs/launch/sandbox/calls/context.hpp"

namespace ridgeline::sandbox {

/// Reads directories for the program where the overlay has changed them. The position of the program's descriptor is an
/// index into a list that is made when reading begins.
class Listings {
 public:
  explicit Listings(const Context& context) : context_(context) {}

  bool handle(Call& call);

 private:
  struct Name {
    std::string text;
    std::uint64_t inode;
    mode_t mode;
  };

  struct Listing {
    std::uint64_t inode;
    std::vector<Name> names;
  };

  [[nodiscard]] std::vector<Name> list(const Entry& directory) const;
  static void deliver(Call& call, const std::vector<Name>& names, std::size_t position);

  const Context& context_;
  /// By process and descriptor.
  std::map<std::pair<pid_t, int>, Listing> listings_;
};

}  // namespace ridgeline::sandbox
