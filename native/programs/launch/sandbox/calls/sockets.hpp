#pragma once

#include <string>

#include "programs/launch/sandbox/calls/context.hpp"
#include "programs/launch/sandbox/calls/ports.hpp"

namespace ridgeline::sandbox {

/// Gives the program's sockets addresses that no stranger has or knows, and lets it reach no others.
class Sockets {
 public:
  explicit Sockets(const Context& context);

  bool handle(Call& call);

 private:
  // An address is the bytes of a `sockaddr`. These return the one that the kernel is to get in its place.
  std::string addressToBind(const Call& call, const std::string& address);
  std::string addressToReach(const Call& call, const std::string& address);
  std::string bindPath(const Call& call, const std::string& path);
  std::string reachPath(const Call& call, const std::string& path);
  std::string reachAbstract(const std::string& name);
  [[nodiscard]] std::string privateName(const std::string& abstractName) const;
  void sendMessages(Call& call);

  const Context& context_;
  Ports ports_;
  /// By inode: the run's sockets that asked the kernel for an unused abstract name.
  Registry namedByKernel_;
  /// The real files of sockets lie here, where their paths are short enough for an address.
  std::string directory_;
  int socketCount_ = 0;
};

}  // namespace ridgeline::sandbox
