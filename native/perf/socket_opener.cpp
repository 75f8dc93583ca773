#include "perf/socket_opener.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <sstream>

#include "perf/perf_event.hpp"
#include "protocol/descriptor_passing.hpp"
#include "protocol/powercap.hpp"

namespace ridgeline::perf {
namespace {

Descriptor openMeter(const protocol::Counter& counter) {
  std::ostringstream path;
  path << "/sys/class/powercap/intel-rapl:" << std::hex << counter.config;
  if (counter.config1 > 0) path << ':' << counter.config1 - 1;
  path << "/energy_uj";
  return Descriptor::open(path.str().c_str(), O_RDONLY);
}

}  // namespace

std::optional<std::filesystem::path> findHelper() {
  const char* searchPath = std::getenv("PATH");
  std::istringstream directories(searchPath != nullptr ? searchPath : "");
  for (std::string directory; std::getline(directories, directory, ':');) {
    std::filesystem::path candidate = std::filesystem::path(directory) / "ridgeline-helper";
    if (candidate.is_absolute() && access(candidate.c_str(), X_OK) == 0) return candidate;
  }
  return std::nullopt;
}

SocketOpener::~SocketOpener() {
  if (helper_ == 0) return;
  shutdown(channel_.get(), SHUT_RDWR);
  waitpid(helper_, nullptr, 0);
}

Descriptor SocketOpener::open(const protocol::SocketCounter& counter) {
  if (isPowercap(counter)) return openMeter(counter.counter);
  Descriptor event = openEvent(attributesOf(counter.counter), {-1, counter.cpu});
  const int error = errno;
  if (event || (error != EACCES && error != EPERM)) return event;
  if ((helper_ != 0 || startHelper()) && send(channel_.get(), &counter, sizeof counter, MSG_NOSIGNAL) > 0) {
    return protocol::DescriptorMessage::receive(channel_);
  }
  errno = error;
  return {};
}

bool SocketOpener::startHelper() {
  const auto helper = findHelper();
  std::array<int, 2> ends{};
  if (!helper || socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return false;
  channel_ = Descriptor(ends[0]);
  const Descriptor theirs(ends[1]);
  std::string name = helper->filename();
  const std::array<char*, 2> argv{name.data(), nullptr};
  const std::array<char*, 1> environment{};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
  if (posix_spawn(&helper_, helper->c_str(), &actions, nullptr, argv.data(), environment.data()) != 0) helper_ = 0;
  posix_spawn_file_actions_destroy(&actions);
  return helper_ != 0;
}

}  // namespace ridgeline::perf
