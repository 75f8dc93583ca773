#pragma once

#include <set>
#include <string>

#include "programs/launch/sandbox/calls/context.hpp"

namespace ridgeline::sandbox {

/// TCP and UDP. Where the program asks for a port it gets a free one, which its own clients are sent to. So it takes no
/// port from a real server, and no stranger finds it.
class Ports {
 public:
  explicit Ports(const Context& context);

  // As in `Sockets`.
  std::string addressToBind(const Call& call, const std::string& address);
  std::string addressToReach(const Call& call, const std::string& address);

 private:
  const Context& context_;
  /// "address-IP" has the name of the host, for each host of the job. "PROTOCOL-PORT-HOST" has the real port.
  Registry registry_;
  std::set<std::string> ownAddresses_;
};

}  // namespace ridgeline::sandbox
