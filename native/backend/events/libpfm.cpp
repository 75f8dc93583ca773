// libpfm encodes for a CPU that it did not detect only if the environment says so, and it is not thread-safe. In our
// own process, that variable would race with other threads and reach their children. So a forked child asks libpfm,
// and hands back a table.
#include "backend/events/libpfm.hpp"

#include <dlfcn.h>
#include <perfmon/pfmlib.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <sstream>

#include "base/descriptor.hpp"
#include "base/problem.hpp"

namespace ridgeline::events {
namespace {

/// Loaded on first use, so that runs with generic events alone do not pay for it.
struct Library {
  void* handle = dlopen("libpfm.so.4", RTLD_NOW);

  template <typename Function>
  Function* find(const char* name) const {
    return handle != nullptr ? reinterpret_cast<Function*>(dlsym(handle, name)) : nullptr;
  }

  decltype(&pfm_initialize) initialise = find<decltype(pfm_initialize)>("pfm_initialize");
  decltype(&pfm_get_pmu_info) describePmu = find<decltype(pfm_get_pmu_info)>("pfm_get_pmu_info");
  decltype(&pfm_get_event_next) nextEvent = find<decltype(pfm_get_event_next)>("pfm_get_event_next");
  decltype(&pfm_get_event_info) describeEvent = find<decltype(pfm_get_event_info)>("pfm_get_event_info");
  decltype(&pfm_get_event_attr_info) describeMask = find<decltype(pfm_get_event_attr_info)>("pfm_get_event_attr_info");
  decltype(&pfm_get_os_event_encoding) encode = find<decltype(pfm_get_os_event_encoding)>("pfm_get_os_event_encoding");
};

/// Enable, interrupt, user and kernel: the kernel sets these bits of the control register itself.
constexpr std::uint64_t controlBits = 0x530000;

class TableWriter {
 public:
  TableWriter(const Library& library, std::string_view pmu, int output) : pfm_(library), pmu_(pmu), output_(output) {}

  void writeAll() const {
    for (int index = firstEvent(); index >= 0; index = pfm_.nextEvent(index)) {
      pfm_event_info_t event{};
      if (pfm_.describeEvent(index, PFM_OS_NONE, &event) != PFM_SUCCESS) continue;
      write(event.name, event.desc);
      for (int attribute = 0; attribute < event.nattrs; ++attribute) {
        pfm_event_attr_info_t mask{};
        if (pfm_.describeMask(index, attribute, PFM_OS_NONE, &mask) == PFM_SUCCESS && mask.type == PFM_ATTR_UMASK) {
          write(std::string(event.name) + "." + mask.name, mask.desc);
        }
      }
    }
  }

 private:
  [[nodiscard]] int firstEvent() const {
    for (int id = PFM_PMU_NONE; id < PFM_PMU_MAX; ++id) {
      pfm_pmu_info_t pmu{};
      if (pfm_.describePmu(static_cast<pfm_pmu_t>(id), &pmu) == PFM_SUCCESS && pmu.name == pmu_) return pmu.first_event;
    }
    return -1;
  }

  /// Leaves out what does not encode as it stands, such as an event that needs a mask.
  void write(const std::string& name, std::string_view description) const {
    std::array<std::uint64_t, 8> codes{};
    pfm_pmu_encode_arg_t encoding{};
    encoding.codes = codes.data();
    encoding.count = codes.size();
    if (pfm_.encode((pmu_ + "::" + name).c_str(), PFM_PLM3, PFM_OS_NONE, &encoding) != PFM_SUCCESS) return;
    const std::string line(description.substr(0, description.find('\n')));
    dprintf(output_, "%s %" PRIu64 " %" PRIu64 " %s\n", name.c_str(), codes[0] & ~controlBits, codes[1], line.c_str());
  }

  const Library& pfm_;
  std::string pmu_;
  int output_;
};

[[noreturn]] void serveAsChild(const Library& library, std::string_view pmu, int output) noexcept {
  std::string setting = "LIBPFM_ENCODE_INACTIVE=1";
  std::array<char*, 2> environment{setting.data(), nullptr};
  environ = environment.data();
  if (library.initialise() == PFM_SUCCESS) TableWriter(library, pmu, output).writeAll();
  _exit(0);
}

std::string askChild(const Library& library, std::string_view pmu) {
  const Descriptor file(memfd_create("libpfm", MFD_CLOEXEC));
  const pid_t child = file ? fork() : -1;
  if (child < 0) {
    throw Problem("This CPU's event names could not be read: " + describeError(errno) + ".",
                  "Check the limits on processes and open files, with `ulimit -a`.");
  }
  if (child == 0) serveAsChild(library, pmu, file.get());
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  std::string text(static_cast<std::size_t>(lseek(file.get(), 0, SEEK_END)), '\0');
  return pread(file.get(), text.data(), text.size(), 0) < 0 ? "" : text;
}

}  // namespace

std::vector<VendorEvent> readLibpfm(std::string_view pmu) {
  static const Library library;
  if (library.handle == nullptr) return {};
  std::istringstream lines(askChild(library, pmu));
  std::vector<VendorEvent> events;
  for (VendorEvent event; lines >> event.name >> event.config >> event.config1;) {
    std::getline(lines.ignore(), event.description);
    events.push_back(event);
  }
  return events;
}

}  // namespace ridgeline::events
