#include "programs/launch/sandbox/calls/ports.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <netinet/in.h>
#include <sys/xattr.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <sstream>

#include "base/descriptor.hpp"
#include "base/file_contents.hpp"

namespace ridgeline::sandbox {
namespace {

constexpr int nameServerPort = 53;
/// hwloc, in MPI_Init, asks the first few X servers for their GPUs.
constexpr int firstDisplayPort = 6000;
constexpr int lastDisplayPort = 6063;

/// An address of IPv4 or IPv6. Both have their port in the same place.
class Endpoint {
 public:
  explicit Endpoint(std::string_view bytes) : length_(bytes.size()) {
    bytes.copy(reinterpret_cast<char*>(&storage_), sizeof storage_);
  }

  [[nodiscard]] int port() const { return ntohs(four().sin_port); }

  [[nodiscard]] std::string withPort(int port) const {
    std::string bytes(bytesOf(storage_).substr(0, length_));
    return bytes.replace(offsetof(sockaddr_in, sin_port), sizeof(in_port_t),
                         bytesOf(htons(static_cast<in_port_t>(port))));
  }

  [[nodiscard]] std::string host() const {
    const auto& six = reinterpret_cast<const sockaddr_in6&>(storage_).sin6_addr;
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (storage_.ss_family == AF_INET) return inet_ntop(AF_INET, &four().sin_addr, text.data(), text.size());
    if (IN6_IS_ADDR_V4MAPPED(&six)) return inet_ntop(AF_INET, &six.s6_addr32[3], text.data(), text.size());
    return inet_ntop(AF_INET6, &six, text.data(), text.size());
  }

  [[nodiscard]] bool isLoopback() const {
    const std::string name = host();
    return name.starts_with("127.") || name == "::1" || name == "0.0.0.0" || name == "::";
  }

 private:
  [[nodiscard]] const sockaddr_in& four() const { return reinterpret_cast<const sockaddr_in&>(storage_); }

  sockaddr_storage storage_{};
  std::size_t length_;
};

/// "tcp" or "udp".
std::string protocolOf(const Call& call) {
  std::array<char, 32> name{};
  getxattr(call.linkOf(call.intAt(0)).c_str(), "system.sockprotoname", name.data(), name.size() - 1);
  return std::string_view(name.data()).starts_with("UDP") ? "udp" : "tcp";
}

std::string keyOf(const std::string& protocol, int port, const std::string& host) {
  return protocol + "-" + std::to_string(port) + "-" + host;
}

/// The kernel picks its ports at random, so another program is unlikely to take this one before ours does.
int freePort(const std::string& protocol) {
  const Descriptor probe(socket(AF_INET, (protocol == "udp" ? SOCK_DGRAM : SOCK_STREAM) | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_port = 0, .sin_addr = {}, .sin_zero = {}};
  socklen_t length = sizeof address;
  passOnFailure(bind(probe.get(), reinterpret_cast<sockaddr*>(&address), length));
  passOnFailure(getsockname(probe.get(), reinterpret_cast<sockaddr*>(&address), &length));
  return ntohs(address.sin_port);
}

/// A line of the table reads "0: 0100007F:1F90 00000000:0000 0A ...": the two ends, and the state.
bool hasListener(int port) {
  std::istringstream table(contentsOf("/proc/net/tcp") + contentsOf("/proc/net/tcp6"));
  for (std::string line; std::getline(table, line);) {
    std::string number;
    std::string local;
    std::string remote;
    std::string state;
    std::istringstream(line) >> number >> local >> remote >> state;
    const std::size_t colon = local.find(':');
    const bool listens = state == "0A";
    if (colon != std::string::npos && listens && std::strtol(&local[colon + 1], nullptr, 16) == port) return true;
  }
  return false;
}

/// Whether the environment names it as the port of the MPI launcher that started this rank.
bool isLauncherPort(int port) {
  constexpr auto names = std::to_array<std::string_view>({"PMIX_SERVER_URI", "PMI_PORT=", "SLURM_SRUN_COMM_PORT=",
                                                          "OMPI_MCA_orte_local_daemon_uri=", "OMPI_MCA_orte_hnp_uri="});
  const std::string digits = std::to_string(port);
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string text = std::string(*variable) + ";";
    if (std::ranges::none_of(names, [&](std::string_view name) { return text.starts_with(name); })) continue;
    if (text.find(":" + digits + ";") != std::string::npos || text.ends_with("=" + digits + ";")) return true;
  }
  return false;
}

}  // namespace

Ports::Ports(const Context& context) : context_(context), registry_(context.settings.directory + "/ports") {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const int family = each->ifa_addr != nullptr ? each->ifa_addr->sa_family : AF_UNSPEC;
    if (family != AF_INET && family != AF_INET6) continue;
    const std::size_t length = family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    const std::string address = Endpoint({reinterpret_cast<const char*>(each->ifa_addr), length}).host();
    ownAddresses_.insert(address);
    if (context.settings.isShared) registry_.add("address-" + address, hostName());
  }
}

std::string Ports::addressToBind(const Call& call, const std::string& address) {
  if (context_.settings.mayReachOutside) return address;
  if (address.size() < sizeof(sockaddr_in)) throw Failed{EINVAL};
  const Endpoint endpoint(address);
  const std::string protocol = protocolOf(call);
  int port = freePort(protocol);
  if (endpoint.port() != 0) {
    // A second socket that asks for the same port meets the first, as it would natively.
    const std::string key = keyOf(protocol, endpoint.port(), hostName());
    registry_.add(key, std::to_string(port));
    port = std::stoi(registry_.find(key).value_or("0"));
  }
  registry_.add(keyOf(protocol, port, hostName()), std::to_string(port));
  return endpoint.withPort(port);
}

std::string Ports::addressToReach(const Call& call, const std::string& address) {
  if (context_.settings.mayReachOutside) return address;
  if (address.size() < sizeof(sockaddr_in)) throw Failed{EINVAL};
  const Endpoint endpoint(address);
  const std::string protocol = protocolOf(call);
  const int port = endpoint.port();
  const bool isHere = endpoint.isLoopback() || ownAddresses_.contains(endpoint.host());
  const std::optional<std::string> host = isHere ? hostName() : registry_.find("address-" + endpoint.host());
  if (const auto real = host ? registry_.find(keyOf(protocol, port, *host)) : std::nullopt)
    return endpoint.withPort(std::stoi(*real));
  if (context_.settings.isShared && isLauncherPort(port)) return address;
  // libc connects a UDP socket to port 0 only to learn which of its addresses the kernel would send from.
  if (port == 0) return address;

  const bool isDisplay = isHere && port >= firstDisplayPort && port <= lastDisplayPort;
  if (port == nameServerPort || isDisplay) throw Failed{ECONNREFUSED};
  // The program's own server may not have started yet. A stranger's may have ended since the first run.
  if (isHere && protocol == "tcp" && !hasListener(port) && !context_.history.hasReachedStranger(port))
    throw Failed{ECONNREFUSED};
  throw Blocked{Block::server,
                endpoint.host() + (protocol == "tcp" ? " (TCP port " : " (UDP port ") + std::to_string(port) + ")"};
}

}  // namespace ridgeline::sandbox
