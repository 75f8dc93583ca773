#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "programs/launch/sandbox/paths.hpp"
#include "programs/launch/sandbox/report.hpp"

namespace ridgeline::sandbox {

/// A table of texts that the ranks of a job share with no lock. Each entry is a symbolic link, since the kernel makes
/// one whole or not at all, even on a network file system.
class Registry {
 public:
  explicit Registry(std::string directory) : directory_(std::move(directory)) {
    std::filesystem::create_directories(directory_);
  }

  [[nodiscard]] std::optional<std::string> find(std::string_view key) const {
    std::string value = readLink(join(directory_, key));
    return value.empty() ? std::nullopt : std::optional(std::move(value));
  }

  [[nodiscard]] bool has(std::string_view key) const { return find(key).has_value(); }

  /// False if the key has a value already, which stays.
  bool add(std::string_view key, const std::string& value = "-") {
    const bool isAdded = symlink(value.c_str(), join(directory_, key).c_str()) == 0;
    requireScratch(isAdded || errno == EEXIST);
    return isAdded;
  }

  void erase(std::string_view key) { unlink(join(directory_, key).c_str()); }

  [[nodiscard]] const std::string& directory() const { return directory_; }

 private:
  std::string directory_;
};

}  // namespace ridgeline::sandbox
