#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "protocol/samples.hpp"

namespace ridgeline::launch {

/// About 500 Hz. A prime, so that it does not beat with the scheduler's tick or a program's own timers.
inline constexpr std::uint64_t samplePeriodNanoseconds = 2'003'011;

/// Samples per instruction. It follows each process's mappings, to name an instruction by its file and offset. Its
/// size depends on the code that ran, not on how long.
class SampleHistogram {
 public:
  /// A perf record. Records must come in the order in which they happened.
  void add(std::string_view record);

  void write(const std::filesystem::path& directory, const protocol::SamplesHeader& header) const;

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

  void addSample(std::string_view body);
  void addMapping(std::string_view body);
  void addTask(std::string_view body);
  void removeTask(std::string_view body);
  std::uint32_t moduleOf(std::string_view path);

  std::unordered_map<std::uint32_t, Process> processes_;
  /// Module 0 is code with no file.
  std::map<std::string, std::uint32_t, std::less<>> modules_{{"", 0}};
  std::vector<std::string> paths_{""};
  /// By module and offset.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> samples_;
  std::uint64_t lost_ = 0;
};

}  // namespace ridgeline::launch
