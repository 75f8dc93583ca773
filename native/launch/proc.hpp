#pragma once

#include <fcntl.h>
#include <sys/types.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace ridgeline::launch {

/// The numbers that the names in a directory begin with. It may vanish while it is read.
inline std::set<pid_t> idsIn(const std::filesystem::path& directory, std::string_view suffix = {}) {
  std::set<pid_t> ids;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(directory, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.ends_with(suffix)) ids.insert(static_cast<pid_t>(std::strtol(name.c_str(), nullptr, 10)));
  }
  ids.erase(0);
  return ids;
}

/// Those beyond the standard three that a program which this process starts will have.
inline std::set<int> inheritedDescriptors() {
  std::set<int> descriptors = idsIn("/proc/self/fd");
  std::erase_if(descriptors, [](int number) { return number <= STDERR_FILENO || fcntl(number, F_GETFD) != 0; });
  return descriptors;
}

inline std::filesystem::path procPath(pid_t process, const char* name) {
  return std::filesystem::path("/proc") / std::to_string(process) / name;
}

}  // namespace ridgeline::launch
