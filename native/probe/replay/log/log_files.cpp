#include "probe/replay/log/log_files.hpp"

#include <array>
#include <cerrno>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "probe/markers/region.hpp"
#include "probe/replay/log/identity.hpp"
#include "protocol/plan.hpp"
#include "protocol/rank.hpp"

namespace ridgeline::probe {
namespace {

std::array<char, PATH_MAX> replayDirectory;

/// Files of one kind in one directory, each named by a number.
struct Files {
  const char* directory;
  const char* suffix;

  [[nodiscard]] Descriptor open(std::uint64_t name, int flags) const {
    std::array<char, PATH_MAX + NAME_MAX> path;
    std::snprintf(path.data(), path.size(), "%s/%" PRIx64 ".%s", directory, name, suffix);
    return Descriptor::open(path.data(), flags);
  }

  /// Creates the first file of that series that does not exist yet. Returns its name, or 0.
  [[nodiscard]] std::uint64_t createNext(std::uint64_t series) const {
    // A script may start one program many thousand times. The series has no gaps, so the search can take long strides.
    std::uint64_t ordinal = 0;
    for (std::uint64_t stride = 1; stride > 0;) {
      const bool exists = static_cast<bool>(open(combineHashes(series, ordinal + stride - 1), O_PATH));
      if (exists) ordinal += stride;
      stride = exists ? stride * 2 : stride / 2;
    }
    for (;; ++ordinal) {
      const std::uint64_t name = combineHashes(series, ordinal);
      if (open(name, O_WRONLY | O_CREAT | O_EXCL)) return name;
      if (errno != EEXIST) return 0;
    }
  }
};

constexpr Files logs{replayDirectory.data(), "log"};
/// Each holds the name of a log, and finds it by the program alone.
constexpr Files aliases{replayDirectory.data(), "alias"};

/// The program's name without its directory, because a later run may start a copy of the file.
std::uint64_t programSeries() {
  Name program{program_invocation_short_name};
  return combineHashes(hashName(program), static_cast<std::uint64_t>(protocol::rankOfThisProcess().index));
}

/// The arguments tell apart the processes of one program that a script starts at the same time.
std::uint64_t commandSeries() {
  std::array<unsigned char, 4096> words;
  const long size = Descriptor::open("/proc/self/cmdline", O_RDONLY).read(words.data(), words.size());
  std::uint64_t hash = ~programSeries();
  for (long index = 0; index < size; ++index) hash = combineHashes(hash, words[static_cast<std::size_t>(index)]);
  return hash;
}

}  // namespace

bool findReplayDirectory() {
  const char* variable = secure_getenv(protocol::replayVariable);
  if (variable != nullptr) std::strncpy(replayDirectory.data(), variable, replayDirectory.size() - 1);
  return replayDirectory[0] != '\0';
}

std::uint64_t createProgramLog() {
  const std::uint64_t name = logs.createNext(commandSeries());
  if (name == 0) return 0;
  // Without its alias, a log is still found by the same arguments.
  static_cast<void>(aliases.open(aliases.createNext(programSeries()), O_WRONLY).writeValue(name));
  return name;
}

std::uint64_t claimProgramLog(const char* runDirectory) {
  const Files claims{runDirectory, "taken"};
  const std::uint64_t alias = claims.createNext(programSeries());
  std::uint64_t name = claims.createNext(commandSeries());
  if (logs.open(name, O_PATH)) return name;
  // An argument may be the name of a temporary file, which is another in each run.
  return aliases.open(alias, O_RDONLY).readValue(name) ? name : 0;
}

Descriptor openLog(std::uint64_t name, int flags) { return logs.open(name, flags); }

}  // namespace ridgeline::probe
