#include "programs/launch/sampling/unfinished_transfer.hpp"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/uio.h>
#include <sys/xattr.h>

#include <algorithm>
#include <climits>
#include <vector>

#include "programs/launch/proc.hpp"

namespace ridgeline::launch {
namespace {

/// The kernel moves at most this much in one call.
constexpr std::uint64_t longestTransfer = 0x7ffff000;

/// The fields of an `iovec`, for memory that is not ours.
struct Buffer {
  std::uint64_t address = 0;
  std::uint64_t size = 0;
};

class Transfer {
 public:
  Transfer(pid_t task, const SystemCall& call, std::uint64_t done)
      : task_(task), arguments_(call.arguments), done_(done) {}

  /// Only a fatal signal cuts a write to a file short.
  [[nodiscard]] bool isToStream() const { return !S_ISREG(status().st_mode); }

  /// /dev/zero and /dev/urandom look for signals after each page.
  [[nodiscard]] bool isFromMemoryDevice() const {
    const struct stat file = status();
    return S_ISCHR(file.st_mode) && major(file.st_rdev) == 1;
  }

  /// A datagram is short in spite of MSG_WAITALL.
  [[nodiscard]] bool waitsForAll(std::uint64_t flags) const {
    if ((flags & (MSG_WAITALL | MSG_PEEK)) != MSG_WAITALL) return false;
    std::array<char, 32> name{};
    getxattr(path().c_str(), "system.sockprotoname", name.data(), name.size() - 1);
    const std::string_view protocol(name.data());
    return protocol.starts_with("TCP") || protocol == "UNIX-STREAM";
  }

  [[nodiscard]] std::vector<Buffer> oneBuffer() const { return {{arguments_[1], arguments_[2]}}; }
  [[nodiscard]] std::vector<Buffer> vector() const { return readValues<Buffer>(arguments_[1], arguments_[2]); }
  [[nodiscard]] std::vector<Buffer> message() const {
    const msghdr header = readValues<msghdr>(arguments_[1], 1).front();
    return readValues<Buffer>(reinterpret_cast<std::uint64_t>(header.msg_iov), header.msg_iovlen);
  }

  /// Makes one call of the form `number(descriptor, address, size, flags)` for each buffer that is not done.
  [[nodiscard]] std::deque<SystemCall> rest(std::uint64_t number, const std::vector<Buffer>& buffers,
                                            std::uint64_t flags = 0) const {
    std::deque<SystemCall> calls;
    std::uint64_t start = 0;
    for (const Buffer& buffer : buffers) {
      const std::uint64_t from = std::max(start, done_);
      const std::uint64_t end = std::min(start + buffer.size, longestTransfer);
      if (from < end)
        calls.push_back({number, {arguments_[0], buffer.address + from - start, end - from, flags}, end - from});
      start = end;
    }
    return calls;
  }

 private:
  [[nodiscard]] std::filesystem::path path() const {
    return procPath(task_, "fd") / std::to_string(static_cast<int>(arguments_[0]));
  }

  [[nodiscard]] struct stat status() const {
    struct stat file{};
    stat(path().c_str(), &file);
    return file;
  }

  template <typename Value>
  [[nodiscard]] std::vector<Value> readValues(std::uint64_t address, std::uint64_t count) const {
    std::vector<Value> values(std::min<std::uint64_t>(count, IOV_MAX));
    const Descriptor memory = Descriptor::open(procPath(task_, "mem").c_str(), O_RDONLY);
    if (pread(memory.get(), values.data(), values.size() * sizeof(Value), static_cast<off_t>(address)) < 0)
      values.assign(values.size(), {});
    return values;
  }

  pid_t task_;
  std::array<std::uint64_t, 6> arguments_;
  std::uint64_t done_;
};

/// Repeats the call with a smaller number in its argument `size`.
std::deque<SystemCall> shortened(SystemCall call, std::size_t size, std::uint64_t done) {
  const std::uint64_t wanted = std::min(call.arguments[size], longestTransfer);
  if (done >= wanted) return {};
  call.bytes = call.arguments[size] = wanted - done;
  return {call};
}

}  // namespace

std::deque<SystemCall> restOfTransfer(pid_t task, const SystemCall& call, std::uint64_t done) {
  const Transfer transfer(task, call, done);
  const std::array<std::uint64_t, 6>& arguments = call.arguments;
  const auto restIf = [&](bool isWhole, std::uint64_t number, const std::vector<Buffer>& buffers, std::uint64_t flags) {
    return isWhole ? transfer.rest(number, buffers, flags) : std::deque<SystemCall>();
  };
  switch (call.number) {
    case SYS_write: return restIf(transfer.isToStream(), SYS_write, transfer.oneBuffer(), 0);
    case SYS_writev: return restIf(transfer.isToStream(), SYS_write, transfer.vector(), 0);
    case SYS_sendto: return transfer.rest(SYS_sendto, transfer.oneBuffer(), arguments[3]);
    case SYS_sendmsg: return transfer.rest(SYS_sendto, transfer.message(), arguments[2]);
    case SYS_read:
    case SYS_pread64: return restIf(transfer.isFromMemoryDevice(), SYS_read, transfer.oneBuffer(), 0);
    case SYS_readv: return restIf(transfer.isFromMemoryDevice(), SYS_read, transfer.vector(), 0);
    case SYS_recvfrom:
      return restIf(transfer.waitsForAll(arguments[3]), SYS_recvfrom, transfer.oneBuffer(), arguments[3]);
    case SYS_recvmsg: return restIf(transfer.waitsForAll(arguments[2]), SYS_recvfrom, transfer.message(), arguments[2]);
    case SYS_getrandom: return shortened({SYS_getrandom, {arguments[0] + done, arguments[1], arguments[2]}}, 1, done);
    case SYS_sendfile: return shortened(call, 3, done);
    case SYS_copy_file_range: return shortened(call, 4, done);
    default: return {};
  }
}

}  // namespace ridgeline::launch
