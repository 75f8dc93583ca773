#pragma once

#include <linux/perf_event.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <vector>

namespace ridgeline::launch {

/// Amounts of events per instruction. It follows each process's mappings, to name an instruction by its file and
/// offset. Its size depends on the code that ran, not on how long.
class EventHistogram {
 public:
  /// These take the bodies of perf's records, in the order in which they happened. `period` serves for a sample that
  /// has none of its own.
  void addSample(std::uint32_t counter, std::string_view body, std::uint64_t period);
  void follow(const perf_event_header& header, std::string_view body);

  void write(const std::filesystem::path& directory) const;

 private:
  struct Mapping {
    std::uint64_t end = 0;
    std::uint64_t offset = 0;
    std::uint32_t module = 0;
  };

  struct Process {
    std::uint32_t threads = 1;
    /// Executable mappings by first address. They never overlap.
    std::map<std::uint64_t, Mapping> code;
  };

  void addMapping(std::string_view body);
  void addTask(std::string_view body);
  void removeTask(std::string_view body);
  std::uint32_t moduleOf(std::string_view path);

  std::unordered_map<std::uint32_t, Process> processes_;
  /// Module 0 is code with no file.
  std::map<std::string, std::uint32_t, std::less<>> modules_{{"", 0}};
  std::vector<std::string> paths_{""};
  /// By counter, module and offset.
  std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, std::uint64_t> amounts_;
  std::uint64_t lost_ = 0;
};

}  // namespace ridgeline::launch
