// How perf descriptors pass between processes: from the helper to whoever started it, from the launcher to probes, and
// from one rank's launcher to another's.
//
// System calls are raw, because libc's wrappers are cancellation points.
#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <span>

#include "base/descriptor.hpp"

namespace ridgeline::protocol {

/// The launcher's socket in the run's directory. A probe sends it one `Request` for each connection.
inline constexpr const char* counterServerFileName = "counter-server";

enum class Request : std::uint8_t {
  /// The launcher stops its hardware counters, and then hangs up.
  hardwareCounters,
  /// The launcher sends the plan's socket counters in order.
  socketCounters,
};

/// The address goes through the directory's descriptor, because a socket's path may have only 107 characters.
inline sockaddr_un counterServerAddress(const Descriptor& runDirectory) {
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path{}};
  std::snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", runDirectory.get(),
                counterServerFileName);
  return address;
}

/// A process that is stopped halfway must not hold up the others for good.
inline void limitWaiting(const Descriptor& channel) {
  constexpr timeval timeout{.tv_sec = 2, .tv_usec = 0};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(channel.get(), SOL_SOCKET, option, &timeout, sizeof timeout);
}

/// One message on a Unix socket. It carries a descriptor, or the errno that says why the sender has none.
class DescriptorMessage {
 public:
  DescriptorMessage(const DescriptorMessage&) = delete;
  DescriptorMessage& operator=(const DescriptorMessage&) = delete;
  ~DescriptorMessage() = default;

  static bool send(const Descriptor& channel, const Descriptor& content, int error) {
    DescriptorMessage message;
    if (content) {
      cmsghdr* header = CMSG_FIRSTHDR(&message.message_);
      header->cmsg_len = CMSG_LEN(sizeof(int));
      header->cmsg_level = SOL_SOCKET;
      header->cmsg_type = SCM_RIGHTS;
      *reinterpret_cast<int*>(CMSG_DATA(header)) = content.get();
    } else {
      message.error_ = error;
      message.message_.msg_controllen = 0;
    }
    return syscall(SYS_sendmsg, channel.get(), &message.message_, MSG_NOSIGNAL) > 0;
  }

  static void sendAll(const Descriptor& channel, std::span<const Descriptor> contents) {
    for (const Descriptor& content : contents) {
      if (!send(channel, content, 0)) return;
    }
  }

  /// A failure, on either side, leaves its cause in errno.
  static Descriptor receive(const Descriptor& channel) {
    DescriptorMessage message;
    long length = 0;
    do {
      length = syscall(SYS_recvmsg, channel.get(), &message.message_, MSG_CMSG_CLOEXEC);
    } while (length < 0 && errno == EINTR);
    if (length <= 0) {
      if (length == 0) errno = EPIPE;
      return {};
    }
    if (cmsghdr* header = CMSG_FIRSTHDR(&message.message_))
      return Descriptor(*reinterpret_cast<int*>(CMSG_DATA(header)));
    // The kernel drops a descriptor for which the receiver has no room.
    errno = message.error_ != 0 ? message.error_ : EMFILE;
    return {};
  }

 private:
  DescriptorMessage() {
    message_.msg_iov = &payload_;
    message_.msg_iovlen = 1;
    message_.msg_control = control_.data();
    message_.msg_controllen = control_.size();
  }

  int error_ = 0;
  iovec payload_{&error_, sizeof error_};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control_{};
  msghdr message_{};
};

}  // namespace ridgeline::protocol
