// PMUs as the kernel's drivers publish them (arch/x86/events in Linux 6.12), in a temporary folder.
#pragma once

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "../temporary_folder.hpp"
#include "backend/events/encode.hpp"

namespace ridgeline::events {

class SysfsTree {
 public:
  using Files = std::map<std::string, std::string>;

  [[nodiscard]] const std::filesystem::path& root() const { return folder_.path(); }
  [[nodiscard]] Node as(std::string_view model) const { return {modelNamed(model), root()}; }

  void write(const std::filesystem::path& file, const std::string& text) const {
    std::filesystem::create_directories((root() / file).parent_path());
    std::ofstream(root() / file) << text << '\n';
  }

  /// Types count up from 10, unless the files give one.
  void add(const std::string& pmu, Files files, Files more = {}) {
    files.merge(more);
    files.try_emplace("type", std::to_string(nextType_++));
    files.try_emplace("format/event", "config:0-7");
    files.try_emplace("format/umask", "config:8-15");
    for (const auto& [file, text] : files) write(std::filesystem::path("bus/event_source/devices") / pmu / file, text);
  }

  /// For aliases that count lines of 64 bytes, as Intel's drivers scale them.
  static Files inMebibytes(const Files& aliases) {
    Files files;
    for (const auto& [alias, terms] : aliases) {
      files["events/" + alias] = terms;
      files["events/" + alias + ".scale"] = "6.103515625e-5";
      files["events/" + alias + ".unit"] = "MiB";
    }
    return files;
  }

 private:
  TemporaryFolder folder_;
  int nextType_ = 10;
};

/// Each part as `pmu:config`, with `*scale` and `@cpus` where it has them. Or the obstacle, or the problem.
inline std::string meaningOf(const std::string& name, const Node& node) {
  try {
    const Event event = encode(name, node);
    if (event.obstacle) return "obstacle: " + event.obstacle->reason;
    std::ostringstream text;
    for (const Encoding& part : event.parts) {
      text << (text.tellp() > 0 ? " " : "") << part.pmu << ':' << std::hex << part.config << std::dec;
      if (part.scale != 1) text << '*' << part.scale;
      for (const int cpu : part.cpus) text << (cpu == part.cpus.front() ? '@' : ',') << cpu;
    }
    return text.str();
  } catch (const Problem& problem) {
    return "problem: " + problem.obstacle().reason + " " + problem.obstacle().remedy;
  }
}

}  // namespace ridgeline::events
