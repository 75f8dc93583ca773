#include "programs/launch/counters/socket_pool.hpp"

#include <chrono>
#include <functional>
#include <sstream>

#include "perf/socket_opener.hpp"
#include "protocol/descriptor_passing.hpp"
#include "protocol/rank.hpp"

namespace ridgeline::launch {
namespace {

using protocol::SocketCounter;

/// An abstract name, which the kernel removes however its holder ends.
sockaddr_un addressOf(std::span<const SocketCounter> wanted) {
  std::ostringstream facts;
  for (const auto& [counter, cpu] : wanted) {
    facts << cpu << ' ' << counter.type << ' ' << counter.config << ' ' << counter.config1 << ' ' << counter.config2
          << '\n';
  }
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path{}};
  std::snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "ridgeline-%u-%zx", geteuid(),
                std::hash<std::string>()(facts.str()));
  return address;
}

/// Anyone can take or call an abstract name.
bool isOwnUser(const Descriptor& connection) {
  ucred peer{};
  socklen_t size = sizeof peer;
  return getsockopt(connection.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == geteuid();
}

std::vector<Descriptor> receive(const Descriptor& lender, std::size_t count) {
  std::vector<Descriptor> counters;
  while (counters.size() < count) {
    if (!counters.emplace_back(protocol::DescriptorMessage::receive(lender))) return {};
  }
  return counters;
}

}  // namespace

SocketPool::SocketPool(std::span<const SocketCounter> wanted) {
  if (!wanted.empty() && protocol::rankOfThisProcess().size > 1 && borrow(wanted)) return;
  open(wanted);
  if (listener_ && error_ == 0) {
    lender_ = std::thread([this] { lend(); });
  } else {
    listener_ = {};
  }
}

SocketPool::~SocketPool() {
  if (!lender_.joinable()) return;
  shutdown(listener_.get(), SHUT_RDWR);
  lender_.join();
}

bool SocketPool::borrow(std::span<const SocketCounter> wanted) {
  const sockaddr_un name = addressOf(wanted);
  const auto* address = reinterpret_cast<const sockaddr*>(&name);
  // The first rank may be between its bind and its listen.
  for (int attempt = 0; attempt < 100; ++attempt) {
    Descriptor end(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
    if (bind(end.get(), address, sizeof name) == 0) {
      if (listen(end.get(), SOMAXCONN) == 0) listener_ = std::move(end);
      return false;
    }
    protocol::limitWaiting(end);
    if (connect(end.get(), address, sizeof name) == 0) {
      if (isOwnUser(end)) counters_ = receive(end, wanted.size());
      return !counters_.empty();
    }
    if (errno != ECONNREFUSED) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return false;
}

void SocketPool::open(std::span<const SocketCounter> wanted) {
  perf::SocketOpener opener;
  for (const SocketCounter& counter : wanted) {
    if (counters_.emplace_back(opener.open(counter))) continue;
    error_ = errno;
    counters_.clear();
    return;
  }
}

void SocketPool::lend() const {
  while (const Descriptor rank{accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC)}) {
    if (!isOwnUser(rank)) continue;
    protocol::limitWaiting(rank);
    protocol::DescriptorMessage::sendAll(rank, counters_);
  }
}

}  // namespace ridgeline::launch
