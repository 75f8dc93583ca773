#include "programs/launch/sandbox/trace/restrictions.hpp"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "base/descriptor.hpp"
#include "programs/launch/sandbox/calls/numbers.hpp"

namespace ridgeline::sandbox {
namespace {

// From <linux/landlock.h>, which the oldest headers that we build with lack.
constexpr std::uint64_t writeFileRight = 1U << 1U;
/// Removing directories and files, and making each kind of file.
constexpr std::uint64_t nameRights = 0x1ff0;
constexpr int pathBeneathRule = 1;

struct [[gnu::packed]] PathBeneath {
  std::uint64_t rights;
  std::int32_t directory;
};

/// Landlock (Linux 5.13) lets the program change files only in the run's own directories.
void restrictWrites(const Settings& settings) {
  constexpr std::uint64_t rights = writeFileRight | nameRights;
  const Descriptor rules(syscall(landlockCreateRulesetCall, &rights, sizeof rights, 0));
  if (!rules) return;
  const auto allow = [&](const char* path, std::uint64_t allowed) {
    const Descriptor directory = Descriptor::open(path, O_PATH);
    const PathBeneath rule{allowed, directory.get()};
    syscall(landlockAddRuleCall, rules.get(), pathBeneathRule, &rule, 0);
  };
  for (const std::string& directory : settings.ownDirectories) allow(directory.c_str(), rights);
  allow("/dev", writeFileRight);
  allow("/proc", writeFileRight);
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  syscall(landlockRestrictSelfCall, rules.get(), 0);
}

/// With these, root could configure the network by writing to a socket, or make a device file.
void dropCapabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return;
  for (const int capability :
       {CAP_NET_ADMIN, CAP_NET_RAW, CAP_MKNOD, CAP_SYS_RAWIO, CAP_AUDIT_WRITE, CAP_AUDIT_CONTROL}) {
    const std::uint32_t others = ~(1U << static_cast<unsigned>(capability));
    sets[0] = {sets[0].effective & others, sets[0].permitted & others, sets[0].inheritable & others};
  }
  syscall(SYS_capset, &header, sets.data());
}

/// The kernel itself would write a core file. A limit of 1 also keeps it from a handler such as systemd-coredump.
void forbidCoreDumps() {
  rlimit limit{};
  getrlimit(RLIMIT_CORE, &limit);
  limit.rlim_cur = limit.rlim_max = std::min<rlim_t>(limit.rlim_max, 1);
  setrlimit(RLIMIT_CORE, &limit);
}

}  // namespace

void applyRestrictions(const Settings& settings) {
  forbidCoreDumps();
  dropCapabilities();
  // Ranks read each other's memory, which Landlock forbids between processes that it restricted separately.
  if (!settings.isShared && !settings.mayReachOutside) restrictWrites(settings);
}

}  // namespace ridgeline::sandbox
