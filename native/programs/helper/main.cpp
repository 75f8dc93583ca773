// ridgeline-helper opens socket-wide counters for users who may not. An administrator gives it CAP_PERFMON.
//
// Its standard input is a socket. It answers each `SocketCounter` that comes with a descriptor, if that counter is one
// of an event on its list, and with ENOKEY if not. It takes no argument and reads no variable. No byte of a request
// reaches the kernel: it only picks one of the counters that the helper has encoded itself.
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

#include "backend/counters/encoding.hpp"
#include "backend/events/sysfs/socket_events.hpp"
#include "perf/perf_event.hpp"
#include "protocol/descriptor_passing.hpp"
#include "protocol/powercap.hpp"

namespace ridgeline::helper {
namespace {

constexpr const char* listPath = "/etc/ridgeline/helper.allow";

/// Empty if anyone but root could have written it.
std::string readList() {
  const Descriptor file = Descriptor::open(listPath, O_RDONLY | O_NOFOLLOW);
  struct stat status{};
  if (fstat(file.get(), &status) != 0 || status.st_uid != 0 || (status.st_mode & (S_IWGRP | S_IWOTH)) != 0) return {};
  std::string text(static_cast<std::size_t>(status.st_size), '\0');
  return file.read(text.data(), text.size()) == status.st_size ? text : "";
}

/// One list may serve a cluster, so an event that this node lacks is no error.
std::vector<events::Encoding> partsOf(const std::string& name) {
  try {
    const events::Event event = events::encodeSocketEvent(name, "/sys");
    return event.scope == events::Scope::socket ? event.parts : std::vector<events::Encoding>();
  } catch (const Problem&) {
    return {};
  }
}

std::vector<protocol::SocketCounter> allowedCounters() {
  std::vector<protocol::SocketCounter> allowed;
  std::istringstream lines(readList());
  for (std::string line; std::getline(lines, line);) {
    std::string name;
    if (!(std::istringstream(line) >> name) || name.starts_with('#')) continue;
    for (const events::Encoding& part : partsOf(name)) {
      if (part.type == protocol::powercapType) continue;
      for (const int cpu : part.cpus) allowed.push_back({counters::counterOf(part), cpu});
    }
  }
  return allowed;
}

void serve(const Descriptor& channel) {
  const std::vector<protocol::SocketCounter> allowed = allowedCounters();
  for (protocol::SocketCounter wanted; channel.readValue(wanted);) {
    const auto found = std::ranges::find(allowed, wanted);
    errno = ENOKEY;
    const Descriptor event =
        found != allowed.end() ? perf::openEvent(perf::attributesOf(found->counter), {-1, found->cpu}) : Descriptor();
    if (!protocol::DescriptorMessage::send(channel, event, errno)) return;
  }
}

}  // namespace
}  // namespace ridgeline::helper

int main() {
  struct stat input{};
  if (fstat(STDIN_FILENO, &input) != 0 || !S_ISSOCK(input.st_mode)) {
    std::fputs("ridgeline-helper is started by `ridgeline run`. `ridgeline doctor` tells whether it works.\n", stderr);
    return EXIT_FAILURE;
  }
  try {
    ridgeline::helper::serve(ridgeline::Descriptor(STDIN_FILENO));
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "ridgeline-helper: %s\n", error.what());
    return EXIT_FAILURE;
  }
}
