#include "backend/recording/profile.hpp"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <map>

#include "backend/recording/recording.hpp"
#include "base/bytes.hpp"
#include "base/clock.hpp"
#include "base/file_contents.hpp"
#include "protocol/counting/profile.hpp"
#include "protocol/samples.hpp"

namespace ridgeline::recording {
namespace {

namespace fs = std::filesystem;
using counting::ProfileRecord;
using protocol::SampleRecord;

bool isValid(const SampleRecord& /*record*/) { return true; }

bool isValid(const ProfileRecord& record) {
  // Any byte but 0 or 1 is no `bool`, and must not be read as one.
  const char flag = bytesOf(record.work)[offsetof(counting::Work, isInstruction)];
  return static_cast<std::size_t>(record.work.kind) < counting::countNames.size() && (flag == 0 || flag == 1);
}

void addTo(symbols::Cost& cost, const SampleRecord& record) { cost.samples += record.samples; }
void addTo(symbols::Cost& cost, const ProfileRecord& record) { record.work.addTo(cost.counts, record.times); }

/// Both kinds of file are a header, module paths and records. A damaged one adds nothing.
template <typename Record, typename Header, typename... Collectors>
bool attribute(std::string_view bytes, Header& header, Collectors&... collectors) {
  if (!take(bytes, header) || header.magic != Header::expectedMagic || header.pathBytes > bytes.size()) return false;
  std::vector<std::string> modules;
  for (std::string_view paths = bytes.substr(0, header.pathBytes); !paths.empty();) {
    const std::size_t end = paths.find('\0');
    if (end == std::string_view::npos) return false;
    modules.emplace_back(paths.substr(0, end));
    paths.remove_prefix(end + 1);
  }
  bytes.remove_prefix(header.pathBytes);
  if (bytes.size() % sizeof(Record) != 0) return false;
  std::vector<Record> records(bytes.size() / sizeof(Record));
  for (Record& record : records) {
    if (!take(bytes, record) || record.location.module >= modules.size() || !isValid(record)) return false;
  }

  const auto place = [](const Record& record) {
    return (std::uint64_t{record.location.module} << 32U) | record.location.offset;
  };
  std::ranges::sort(records, {}, place);
  for (auto next = records.begin(); next != records.end();) {
    const Record& first = *next;
    symbols::Cost cost;
    for (; next != records.end() && place(*next) == place(first); ++next) addTo(cost, *next);
    (collectors.add(modules[first.location.module], first.location.offset, cost), ...);
  }
  (collectors.endProcess(), ...);
  return true;
}

std::optional<Obstacle> explain(const protocol::SamplesHeader& header) {
  if (header.mapError != 0) {
    return Obstacle{"The kernel gave no buffer for samples: " + describeError(header.mapError) + ".",
                    "End other profilers, or raise `ulimit -l`."};
  }
  if (header.openError == 0) return std::nullopt;
  const bool denied = header.openError == EACCES || header.openError == EPERM || header.openError == ENOSYS;
  return Obstacle{"Sampling needs perf_event_open, which failed: " + describeError(header.openError) + ".",
                  denied ? "Set kernel.perf_event_paranoid to 2 or less; in a container, allow that system call." : ""};
}

}  // namespace

Profile readSamples(const fs::path& runDirectory, symbols::Symboliser& symboliser) {
  symbols::Attribution attribution(symboliser);
  symbols::Places places(symboliser);
  protocol::SamplesHeader header;
  if (!attribute<SampleRecord>(contentsOf(runDirectory / protocol::samplesFileName), header, attribution, places)) {
    return {.obstacle = Obstacle{"The samples could not be stored.", "Set TMPDIR to a directory with room."}};
  }
  symbols::CodeTable code = std::move(places).all();
  CallPaths paths{.threads = {SampledThread{}}};
  for (std::uint32_t index = 0; index < code.places.size(); ++index) {
    const std::uint64_t samples = code.places[index].cost.samples;
    paths.nodes.push_back({std::nullopt, index});
    paths.threads[0].times.push_back(
        {.node = index, .samples = samples, .user = toSeconds(samples * protocol::samplePeriodNanoseconds), .last = 1});
  }
  return {.lines = attribution.lines(),
          .functions = attribution.functions(),
          .code = std::move(code),
          .paths = std::move(paths),
          .samplePeriod = toSeconds(protocol::samplePeriodNanoseconds),
          .lostSamples = header.lost,
          .kernelTime = toSeconds(header.kernelNanoseconds),
          .obstacle = explain(header)};
}

Profile readCounts(const fs::path& runDirectory, const std::vector<Process>& processes,
                   symbols::Symboliser& symboliser) {
  // A process has a journal, and owes a file, for each program that it has run.
  std::map<long, int> owed;
  for (const Process& process : processes) ++owed[process.pid];
  symbols::Attribution attribution(symboliser);
  symbols::HotCode hot(symboliser);
  symbols::Places places(symboliser);
  counting::Counts totals;
  for (const fs::directory_entry& entry : fs::directory_iterator(runDirectory)) {
    if (entry.path().extension() != counting::profileSuffix) continue;
    counting::ProfileHeader header;
    if (!attribute<ProfileRecord>(contentsOf(entry.path()), header, attribution, hot, places)) {
      return {.obstacle = Obstacle{"A process's counts per line are damaged.",
                                   "Check the program for stray writes to memory, and TMPDIR for room."}};
    }
    std::ranges::transform(totals.values, header.totals.values, totals.values.begin(), std::plus{});
    --owed[std::strtol(entry.path().filename().c_str(), nullptr, 10)];
  }
  if (std::ranges::any_of(owed, [](const auto& debt) { return debt.second > 0; })) {
    return {.obstacle = Obstacle{
                "A process left no counts per line: it was killed, it outlived the program, or the disk was full.",
                "Let every process end by itself, and check TMPDIR for room."}};
  }
  return {.lines = attribution.lines(),
          .functions = attribution.functions(),
          .hot = hot.stretches(),
          .code = std::move(places).busiest(),
          .totals = totals};
}

}  // namespace ridgeline::recording
