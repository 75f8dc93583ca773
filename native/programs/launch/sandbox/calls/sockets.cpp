#include "programs/launch/sandbox/calls/sockets.hpp"

#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>

#include <algorithm>
#include <filesystem>

#include "base/file_contents.hpp"

namespace ridgeline::sandbox {
namespace {

/// Libraries try these services on their own, and go on without them: name look-ups, logging, displays and GPU daemons.
constexpr auto optionalServices =
    std::to_array<std::string_view>({"/nscd/", "/sss/", "/nslcd/", "/winbindd/", "/run/systemd/", "/dev/log",
                                     "/avahi-daemon/", "/.X11-unix/", "/nvidia-"});

bool isOptional(std::string_view name) {
  return std::ranges::any_of(optionalServices, [name](auto part) { return name.find(part) != std::string::npos; });
}

std::string addressAt(const Call& call, std::uint64_t pointer, std::uint64_t length) {
  const auto bytes = static_cast<socklen_t>(length);
  if (bytes < sizeof(sa_family_t) || bytes > sizeof(sockaddr_storage)) throw Failed{EINVAL};
  return call.memory().readBytes(pointer, bytes);
}

sa_family_t familyOf(std::string_view address) {
  sa_family_t family = AF_UNSPEC;
  take(address, family);
  return family;
}

/// An abstract name begins with a zero. A path ends at the first.
std::string nameOf(const std::string& address) {
  const std::string name = address.substr(sizeof(sa_family_t));
  return name.starts_with('\0') ? name : name.substr(0, name.find('\0'));
}

std::string localAddress(const std::string& name) {
  if (name.size() >= sizeof(sockaddr_un::sun_path)) throw Failed{ENAMETOOLONG};
  return std::string(bytesOf(sa_family_t{AF_UNIX})) + name;
}

/// The inode of the socket that has this abstract name, or else nothing. In the kernel's table it precedes the name.
std::string inodeBoundTo(const std::string& name) {
  std::string shown = name;
  std::ranges::replace(shown, '\0', '@');
  const std::string table = contentsOf("/proc/net/unix");
  const std::size_t end = table.find(" " + shown + "\n");
  if (end == std::string::npos) return "";
  const std::size_t start = table.rfind(' ', end - 1) + 1;
  return table.substr(start, end - start);
}

void setAddress(Call& call, std::size_t argument, const std::string& address) {
  call.arguments[argument] = call.place(address);
  call.arguments[argument + 1] = address.size();
}

}  // namespace

Sockets::Sockets(const Context& context)
    : context_(context),
      ports_(context),
      namedByKernel_(context.settings.hostDirectory + "/sockets"),
      directory_(context.settings.directory + "/s") {
  std::filesystem::create_directories(directory_);
}

bool Sockets::handle(Call& call) {
  const auto given = [&](std::size_t at) { return addressAt(call, call.arguments[at], call.arguments[at + 1]); };
  switch (call.number) {
    case SYS_socket:
      // Netlink only answers questions here, since `applyRestrictions` has taken the right to change the network.
      if (std::ranges::count(std::array{AF_UNIX, AF_INET, AF_INET6, AF_NETLINK}, call.intAt(0)) == 0 &&
          !context_.settings.mayReachOutside) {
        throw Failed{EAFNOSUPPORT};
      }
      break;
    case SYS_bind: setAddress(call, 1, addressToBind(call, given(1))); break;
    case SYS_connect: setAddress(call, 1, addressToReach(call, given(1))); break;
    case SYS_sendto:
      if (call.arguments[4] != 0) setAddress(call, 4, addressToReach(call, given(4)));
      break;
    case SYS_sendmsg:
    case SYS_sendmmsg: sendMessages(call); break;
    default: return false;
  }
  return true;
}

void Sockets::sendMessages(Call& call) {
  if (call.number == SYS_sendmmsg) {
    if (call.intAt(2) == 0) return;
    // A caller must be ready for only the first of its messages to be sent.
    const std::uint64_t sentBytes = call.arguments[1] + offsetof(mmsghdr, msg_len);
    call.number = SYS_sendmsg;
    call.arguments[2] = call.arguments[3];
    call.afterwards = [sentBytes, memory = call.memory()](long result) {
      if (result >= 0) memory.writeBytes(sentBytes, bytesOf(static_cast<unsigned>(result)));
      return result < 0 ? result : 1;
    };
  }
  auto message = call.memory().read<msghdr>(call.arguments[1]);
  if (message.msg_name == nullptr || message.msg_namelen == 0) return;
  const std::string address =
      addressToReach(call, addressAt(call, reinterpret_cast<std::uintptr_t>(message.msg_name), message.msg_namelen));
  message.msg_name = reinterpret_cast<void*>(call.place(address));
  message.msg_namelen = static_cast<socklen_t>(address.size());
  call.arguments[1] = call.place(bytesOf(message));
}

std::string Sockets::addressToBind(const Call& call, const std::string& address) {
  const sa_family_t family = familyOf(address);
  if (family == AF_INET || family == AF_INET6) return ports_.addressToBind(call, address);
  const std::string name = nameOf(address);
  if (family == AF_UNIX && name.empty())
    namedByKernel_.add(std::to_string(FileStatus::of(call.linkOf(call.intAt(0)).c_str(), 0).inode));
  if (family != AF_UNIX || name.empty()) return address;
  return localAddress(name.starts_with('\0') ? privateName(name) : bindPath(call, name));
}

std::string Sockets::addressToReach(const Call& call, const std::string& address) {
  const sa_family_t family = familyOf(address);
  if (family == AF_INET || family == AF_INET6) return ports_.addressToReach(call, address);
  if (family != AF_UNIX) return address;
  const std::string name = nameOf(address);
  return localAddress(name.starts_with('\0') ? reachAbstract(name) : reachPath(call, name));
}

std::string Sockets::bindPath(const Call& call, const std::string& path) {
  const Entry entry = context_.lookUp(call, AT_FDCWD, path, Follow::no);
  try {
    static_cast<void>(context_.prepareToCreate(entry));
  } catch (const Failed& failed) {
    throw Failed{failed.error == EEXIST ? EADDRINUSE : failed.error};
  }
  if (entry.layer == Layer::own) return entry.path;
  std::string file =
      directory_ + "/" +
      digestOf(hostName() + " " + std::to_string(getpid()) + " " + std::to_string(++socketCount_)).substr(0, 12);
  context_.overlay.addStub(entry, file);
  return file;
}

std::string Sockets::reachPath(const Call& call, const std::string& path) {
  const Entry entry = context_.lookUp(call, AT_FDCWD, path, Follow::yes);
  // The server may have ended since the first run.
  if (!entry.status.exists() && context_.history.hasReachedStranger(0, path) && !isOptional(path))
    context_.reachOutside(Block::server, entry.path);
  requireExisting(entry);
  if (!S_ISSOCK(entry.status.mode)) throw Failed{ECONNREFUSED};
  if (entry.layer == Layer::lower) {
    if (isOptional(entry.path) && !context_.settings.mayReachOutside) throw Failed{ENOENT};
    context_.reachOutside(Block::server, entry.path);
  }
  return entry.isDiverted ? entry.physical : path;
}

std::string Sockets::privateName(const std::string& abstractName) const {
  const std::string prefix = '\0' + ("ridgeline-" + digestOf(context_.settings.directory) + "-");
  // The program may have learnt the name from `getsockname`.
  return abstractName.starts_with(prefix) ? abstractName : prefix + digestOf(abstractName);
}

std::string Sockets::reachAbstract(const std::string& name) {
  const std::string inode = inodeBoundTo(name);
  if (inode.empty() || !inodeBoundTo(privateName(name)).empty()) return privateName(name);
  if (namedByKernel_.has(inode)) return name;
  if (isOptional(name) && !context_.settings.mayReachOutside) throw Failed{ECONNREFUSED};
  context_.reachOutside(Block::server, "@" + name.substr(1));
  return name;
}

}  // namespace ridgeline::sandbox
