#include "programs/launch/sandbox/files/mounts.hpp"

#include <mntent.h>

#include <algorithm>
#include <array>
#include <memory>

namespace ridgeline::sandbox {
namespace {

/// How the types of network file systems begin. What the automounter has yet to mount is one too.
constexpr auto networkTypes =
    std::to_array<std::string_view>({"nfs", "lustre", "gpfs", "beegfs", "ceph", "panfs", "weka", "dvs", "cifs", "smb",
                                     "9p", "virtiofs", "fuse.", "autofs"});

}  // namespace

Mounts::Mounts(const Settings& settings) {
  mounts_["/"] = {"/", false, false, settings.hostDirectory};
  const std::unique_ptr<FILE, int (*)(FILE*)> table(setmntent("/proc/self/mounts", "re"), endmntent);
  while (const mntent* line = table ? getmntent(table.get()) : nullptr) {
    const std::string_view type = line->mnt_type;
    const bool isNetwork = std::ranges::any_of(networkTypes, [type](auto start) { return type.starts_with(start); });
    mounts_[line->mnt_dir] = {line->mnt_dir, isNetwork, type == "tmpfs" || type == "hugetlbfs",
                              isNetwork ? settings.directory : settings.hostDirectory};
  }
  // Whatever its type, all hosts see the file system that the sandbox itself lies on.
  mounts_[of(settings.directory).point].store = settings.directory;
}

const Mount& Mounts::of(std::string_view path) const {
  for (; path.size() > 1; path = path.substr(0, path.rfind('/'))) {
    if (const auto found = mounts_.find(path); found != mounts_.end()) return found->second;
    if (path.find('/') == std::string_view::npos) break;
  }
  return mounts_.find("/")->second;
}

}  // namespace ridgeline::sandbox
