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
inline constexpr const char* handoverFileName = "handover";

enum class Request : std::uint8_t {
  /// The launcher stops its hardware counters, and then hangs up.
  hardwareCounters,
  /// It sends the plan's socket counters in order.
  socketCounters,
};

/// By way of the open directory, since an address has room for only 107 characters.
inline sockaddr_un handoverAddress(const Descriptor& runDirectory) {
  sockaddr_un address{.sun_family = AF_UNIX, .sun_path{}};
  std::snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", runDirectory.get(), handoverFileName);
  return address;
}

/// A process that is stopped halfway must not hold up the others for good.
inline void limitWaiting(const Descriptor& channel) {
  constexpr timeval patience{.tv_sec = 2, .tv_usec = 0};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(channel.get(), SOL_SOCKET, option, &patience, sizeof patience);
}

/// An errno, and where that is 0, a descriptor.
class Parcel {
 public:
  Parcel(const Parcel&) = delete;
  Parcel& operator=(const Parcel&) = delete;
  ~Parcel() = default;

  static bool send(const Descriptor& channel, const Descriptor& content, int error) {
    Parcel parcel;
    if (content) {
      cmsghdr* header = CMSG_FIRSTHDR(&parcel.message_);
      header->cmsg_len = CMSG_LEN(sizeof(int));
      header->cmsg_level = SOL_SOCKET;
      header->cmsg_type = SCM_RIGHTS;
      *reinterpret_cast<int*>(CMSG_DATA(header)) = content.get();
    } else {
      parcel.error_ = error;
      parcel.message_.msg_controllen = 0;
    }
    return syscall(SYS_sendmsg, channel.get(), &parcel.message_, MSG_NOSIGNAL) > 0;
  }

  static void sendAll(const Descriptor& channel, std::span<const Descriptor> contents) {
    for (const Descriptor& content : contents) {
      if (!send(channel, content, 0)) return;
    }
  }

  /// A failure, on either side, leaves its cause in errno.
  static Descriptor receive(const Descriptor& channel) {
    Parcel parcel;
    long length = 0;
    do {
      length = syscall(SYS_recvmsg, channel.get(), &parcel.message_, MSG_CMSG_CLOEXEC);
    } while (length < 0 && errno == EINTR);
    if (length <= 0) {
      if (length == 0) errno = EPIPE;
      return {};
    }
    if (cmsghdr* header = CMSG_FIRSTHDR(&parcel.message_))
      return Descriptor(*reinterpret_cast<int*>(CMSG_DATA(header)));
    // The kernel drops a descriptor for which the receiver has no room.
    errno = parcel.error_ != 0 ? parcel.error_ : EMFILE;
    return {};
  }

 private:
  Parcel() {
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
