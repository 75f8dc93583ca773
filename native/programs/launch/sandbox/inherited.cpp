#include "programs/launch/sandbox/inherited.hpp"

#include <sys/ioctl.h>
#include <sys/socket.h>

#include <climits>
#include <thread>

#include "base/pipe.hpp"
#include "programs/launch/proc.hpp"
#include "programs/launch/sandbox/paths.hpp"
#include "protocol/rank.hpp"

namespace ridgeline::sandbox {
namespace {

bool hasInput(int descriptor) {
  int bytes = 0;
  return ioctl(descriptor, FIONREAD, &bytes) == 0 && bytes > 0;
}

Descriptor openAgain(int number, std::int64_t position, const Overlay& overlay, InputCheck& inputs) {
  const int access = fcntl(number, F_GETFL) & (O_ACCMODE | O_APPEND);
  const std::string link = "/proc/self/fd/" + std::to_string(number);
  // A here-document has no name, and nothing can have changed it.
  if (FileStatus::of(number).links == 0) {
    Descriptor unnamed = Descriptor::open(link.c_str(), O_RDONLY);
    lseek(unnamed.get(), position, SEEK_SET);
    return unnamed;
  }
  Entry file = overlay.fileAt(readLink(link));
  // A standard input that is new is the copy of a pipe.
  if (number != STDIN_FILENO || !inputs.isNew(file)) inputs.read(file);
  if (access != O_RDONLY) {
    overlay.makePrivate(file);
    inputs.read(file);
  }
  Descriptor opened = Descriptor::open(file.physical.c_str(), access);
  lseek(opened.get(), position, SEEK_SET);
  return opened;
}

}  // namespace

InheritedDescriptors::InheritedDescriptors(const Settings& settings, const History& history, const Overlay& overlay,
                                           InputCheck& inputs) {
  const auto replace = [](int number, const Descriptor& replacement) {
    requireScratch(dup2(replacement.get(), number) == number);
  };
  if (FileStatus::of(STDIN_FILENO).isFile()) {
    Descriptor input = openAgain(STDIN_FILENO, lseek(STDIN_FILENO, 0, SEEK_CUR), overlay, inputs);
    if (S_ISFIFO(history.descriptor(STDIN_FILENO).mode)) input = addFeed(std::move(input));
    replace(STDIN_FILENO, input);
  }
  for (const int number : launch::inheritedDescriptors()) {
    const FileStatus status = FileStatus::of(number);
    const bool isOfMpiLauncher = settings.isShared && number == protocol::numberInEnvironment("PMI_FD");
    if (isOfMpiLauncher || status.isDirectory()) continue;
    const std::string copy = settings.replayDirectory + "/" + protocol::pipeCopyPrefix + std::to_string(number);
    if ((fcntl(number, F_GETFL) & O_ACCMODE) == O_WRONLY || S_ISCHR(status.mode)) {
      replace(number, Descriptor::open("/dev/null", O_RDWR));
    } else if (status.isFile()) {
      replace(number, openAgain(number, history.descriptor(number).bytes, overlay, inputs));
    } else if (Descriptor kept = Descriptor::open(copy.c_str(), O_RDONLY)) {
      replace(number, addFeed(std::move(kept)));
    } else {
      replace(number, addDecoy(number));
    }
  }
}

Descriptor InheritedDescriptors::addDecoy(int number) {
  std::array<int, 2> ends{};
  requireScratch(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
  Descriptor forProgram(ends[0]);
  decoys_.push_back({number, Descriptor(ends[1])});
  requireScratch(decoys_.back().end.writeValue('\n') && shutdown(ends[1], SHUT_WR) == 0);
  return forProgram;
}

/// The copy itself would not do: a program may seek in a file, ask for its size, or open it again from the start.
Descriptor InheritedDescriptors::addFeed(Descriptor copy) {
  Pipe pipe = Pipe::open();
  requireScratch(static_cast<bool>(pipe));
  feeds_.push_back({std::move(copy), std::move(pipe.writer)});
  return std::move(pipe.reader);
}

void InheritedDescriptors::startFeeding() {
  // The program need not read all, so nothing waits for these threads. The launcher's own end keeps SIGPIPE away.
  for (Feed& feed : feeds_) {
    std::thread([feed = std::move(feed)] {
      while (splice(feed.copy.get(), nullptr, feed.pipe.get(), nullptr, INT_MAX, 0) > 0) {
      }
    }).detach();
  }
}

void InheritedDescriptors::reportUse(Reporter& reporter) const {
  for (const auto& [number, end] : decoys_) {
    // When it happened is not known, so it counts as from the start.
    if (!hasInput(number) || hasInput(end.get())) reporter.differ(Difference::descriptor, std::to_string(number), 1);
  }
}

}  // namespace ridgeline::sandbox
