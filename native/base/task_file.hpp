#pragma once

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "base/descriptor.hpp"

namespace ridgeline {

/// One of a thread's files in procfs. It is empty if it cannot be read.
class TaskFile {
 public:
  /// Stands for the caller's process, whose pid the mounted procfs may know by another number.
  static constexpr pid_t ownProcess = 0;

  TaskFile(pid_t task, const char* name, pid_t process = ownProcess) {
    std::array<char, 64> path{};
    if (process == ownProcess) {
      std::snprintf(path.data(), path.size(), "/proc/self/task/%d/%s", task, name);
    } else {
      std::snprintf(path.data(), path.size(), "/proc/%d/task/%d/%s", process, task, name);
    }
    const long length = Descriptor::open(path.data(), O_RDONLY).read(text_.data(), text_.size() - 1);
    text_[length > 0 ? static_cast<std::size_t>(length) : 0] = '\0';
  }

  [[nodiscard]] const char* text() const { return text_.data(); }

  /// The number in the line "label: number".
  [[nodiscard]] std::optional<long> labelled(const char* label) const {
    const char* line = std::strstr(text_.data(), label);
    return numberAfter(line != nullptr ? std::strchr(line, ':') : nullptr);
  }

  /// A field of `stat`, numbered as in proc(5). The second is the command, in parentheses, and may hold anything.
  [[nodiscard]] std::optional<long> field(int number) const {
    const char* before = std::strrchr(text_.data(), ')');
    for (int at = 2; at < number && before != nullptr; ++at) before = std::strchr(before + 1, ' ');
    return numberAfter(before);
  }

  /// In a file that is a row of numbers. They are counted from 0.
  [[nodiscard]] std::optional<long> column(int index) const {
    const char* start = text_[0] != '\0' ? text_.data() : nullptr;
    for (int at = 0; at < index && start != nullptr; ++at) start = std::strchr(start + 1, ' ');
    return start != nullptr ? std::optional(std::strtol(start, nullptr, 10)) : std::nullopt;
  }

 private:
  static std::optional<long> numberAfter(const char* separator) {
    if (separator == nullptr) return std::nullopt;
    return std::strtol(separator + 1, nullptr, 10);
  }

  std::array<char, 6144> text_;
};

}  // namespace ridgeline
