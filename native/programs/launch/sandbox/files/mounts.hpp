#pragma once

#include <map>
#include <string>
#include <string_view>

#include "programs/launch/sandbox/settings.hpp"

namespace ridgeline::sandbox {

struct Mount {
  std::string point;
  bool isNetwork = false;
  bool isInMemory = false;
  /// The directory of the sandbox that holds the changes to this mount: one for the whole job, or one for each host.
  std::string store;
};

class Mounts {
 public:
  explicit Mounts(const Settings& settings);

  [[nodiscard]] const Mount& of(std::string_view path) const;
  [[nodiscard]] bool isMountPoint(std::string_view path) const { return mounts_.contains(path); }

 private:
  std::map<std::string, Mount, std::less<>> mounts_;
};

}  // namespace ridgeline::sandbox
