#include "programs/launch/counters/counter_server.hpp"

#include <system_error>

#include "protocol/descriptor_passing.hpp"

namespace ridgeline::launch {

CounterServer::CounterServer(const protocol::Plan& plan, ExternalCounters& externalCounters,
                             const std::filesystem::path& runDirectory)
    : externalCounters_(externalCounters) {
  if (!isProbed(plan.pass) || (plan.holder != protocol::Holder::probe && plan.socketCounterCount == 0)) return;
  const Descriptor directory = Descriptor::open(runDirectory.c_str(), O_PATH);
  const sockaddr_un address = protocol::counterServerAddress(directory);
  listener_ = Descriptor(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
  if (bind(listener_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
      listen(listener_.get(), SOMAXCONN) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a socket in TMPDIR");
  }
  thread_ = std::thread([this] { serve(); });
}

CounterServer::~CounterServer() {
  if (!thread_.joinable()) return;
  shutdown(listener_.get(), SHUT_RDWR);
  thread_.join();
}

void CounterServer::serve() const {
  while (const Descriptor probe{accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC)}) {
    protocol::limitWaiting(probe);
    answer(probe);
  }
}

void CounterServer::answer(const Descriptor& probe) const {
  protocol::Request request{};
  if (!probe.readValue(request)) return;
  if (request == protocol::Request::hardwareCounters) {
    externalCounters_.yieldHardwareCounters();
    return;
  }
  const SocketPool& sockets = externalCounters_.sockets();
  if (sockets.error() != 0) protocol::DescriptorMessage::send(probe, {}, sockets.error());
  protocol::DescriptorMessage::sendAll(probe, sockets.counters());
}

}  // namespace ridgeline::launch
