#include "probe/counters/counter_client.hpp"

#include <sys/mman.h>

#include <atomic>

#include "probe/counters/checked_descriptor.hpp"
#include "probe/guards.hpp"
#include "protocol/descriptor_passing.hpp"
#include "protocol/powercap.hpp"

namespace ridgeline::probe {
namespace {

using protocol::Request;

struct Loan {
  std::atomic<const protocol::Plan*> plan = nullptr;
  std::atomic<const char*> runDirectory = nullptr;
  pthread_once_t fetched = PTHREAD_ONCE_INIT;
  int error = 0;
  std::array<CheckedDescriptor, protocol::maxSocketCounters> counters{};
  const protocol::EnergyCounts* energy = nullptr;
};

constinit Loan loan;

/// Returns the connection on which the answer comes. A failure leaves its cause in errno.
Descriptor ask(const char* runDirectory, Request request) {
  const Descriptor directory = Descriptor::open(runDirectory, O_PATH);
  const sockaddr_un address = protocol::counterServerAddress(directory);
  Descriptor channel(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
  const bool isSent = directory && channel && syscall(SYS_connect, channel.get(), &address, sizeof address) == 0 &&
                      syscall(SYS_sendto, channel.get(), &request, sizeof request, MSG_NOSIGNAL, nullptr, 0) > 0;
  return isSent ? std::move(channel) : Descriptor();
}

void mapEnergyCounts() {
  const Descriptor directory = Descriptor::open(loan.runDirectory, O_PATH);
  const Descriptor file(syscall(SYS_openat, directory.get(), protocol::energyFileName, O_RDONLY | O_CLOEXEC));
  const void* memory = file ? mmap(nullptr, sizeof *loan.energy, PROT_READ, MAP_SHARED, file.get(), 0) : MAP_FAILED;
  if (memory == MAP_FAILED) {
    loan.error = errno;
  } else {
    loan.energy = static_cast<const protocol::EnergyCounts*>(memory);
  }
}

bool readLoaned(std::size_t index, protocol::Total& total) {
  const int descriptor = loan.counters[index].descriptor();
  const protocol::SocketCounter& counter = loan.plan.load()->socketCounters[index];
  if (!isPowercap(counter)) return syscall(SYS_read, descriptor, &total, sizeof total) == sizeof total;
  const auto count = protocol::readEnergy(descriptor, counter, (*loan.energy)[index]);
  total.value = count.value_or(0);
  return count.has_value();
}

void fetch() {
  const KeepErrno keepErrno;
  const Descriptor channel = ask(loan.runDirectory, Request::socketCounters);
  for (std::size_t index = 0; index < loan.plan.load()->socketCounterCount && loan.error == 0; ++index) {
    if (!channel || !loan.counters[index].adopt(protocol::DescriptorMessage::receive(channel))) loan.error = errno;
    if (loan.error == 0 && loan.energy == nullptr && isPowercap(loan.plan.load()->socketCounters[index]))
      mapEnergyCounts();
  }
}

}  // namespace

void claimHardwareCounters(const char* runDirectory) {
  if (const Descriptor channel = ask(runDirectory, Request::hardwareCounters))
    protocol::DescriptorMessage::receive(channel);
}

void borrowSocketCounters(const protocol::Plan& plan, const char* runDirectory) {
  loan.plan = &plan;
  loan.runDirectory = runDirectory;
  pthread_once(&loan.fetched, fetch);
}

protocol::Total readSocketCounter(std::size_t index, protocol::Health& health) {
  protocol::Total total;
  if (loan.error != 0) {
    fail(health, protocol::allCounters, protocol::ReadFailure::openFailed, loan.error);
  } else if (!readLoaned(index, total)) {
    fail(health, protocol::allCounters, protocol::ReadFailure::descriptorClosed);
  }
  return total;
}

}  // namespace ridgeline::probe
