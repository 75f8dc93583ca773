#pragma once

#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>
#include <string>
#include <string_view>

namespace ridgeline::sandbox {

/// Empty if it is no link.
inline std::string readLink(const std::string& path) {
  std::array<char, PATH_MAX> target;
  const ssize_t length = readlink(path.c_str(), target.data(), target.size());
  return length < 0 ? "" : std::string(target.data(), static_cast<std::size_t>(length));
}

inline std::string join(const std::string& directory, std::string_view name) {
  return (directory == "/" ? "" : directory) + "/" + std::string(name);
}

inline std::string parentOf(const std::string& path) {
  return path.substr(0, std::max<std::size_t>(path.rfind('/'), 1));
}

/// Whether `path` is `directory` or lies below it.
inline bool isWithin(std::string_view path, std::string_view directory) {
  return path.starts_with(directory) &&
         (path.size() == directory.size() || path[directory.size()] == '/' || directory == "/");
}

/// A short file name that stands for a text of any length.
inline std::string digestOf(std::string_view text) { return std::to_string(std::hash<std::string_view>()(text)); }

/// The process whose directory in /proc holds the path, or 0.
inline pid_t processOf(const std::string& path) {
  constexpr std::string_view start = "/proc/";
  return path.starts_with(start) ? static_cast<pid_t>(std::strtol(&path[start.size()], nullptr, 10)) : 0;
}

inline std::string hostName() {
  utsname names{};
  uname(&names);
  return names.nodename;
}

}  // namespace ridgeline::sandbox
