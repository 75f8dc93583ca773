#include "backend/recording/samples_reader.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <map>
#include <tuple>

#include "base/bytes.hpp"
#include "base/clock.hpp"
#include "base/file_contents.hpp"
#include "base/utf8.hpp"
#include "protocol/samples.hpp"

namespace ridgeline::recording {
namespace {

namespace fs = std::filesystem;
using protocol::NodeRecord;
using protocol::noIndex;
using protocol::SampleHistoryRecord;
using protocol::SampleRecordKind;
using protocol::SamplingFailure;
using protocol::TimeRecord;

/// What the advice on a run without samples assumes: a scheduler's tick at 250 Hz.
constexpr double usualPeriod = 0.004;

/// The records of one file. Every index in them is valid.
struct Records {
  protocol::SamplesHeader header;
  std::vector<std::string> texts;
  std::vector<NodeRecord> nodes;
  std::vector<TimeRecord> times;
  std::vector<SampleHistoryRecord> histories;
  std::vector<protocol::EventsRecord> events;

  [[nodiscard]] bool isValid(const NodeRecord& node) const {
    return (node.parent == noIndex || node.parent < nodes.size()) && node.frame.file < texts.size() &&
           (node.frame.function == noIndex || node.frame.function < texts.size());
  }

  [[nodiscard]] bool isValid(const TimeRecord& time) const {
    return time.node < nodes.size() && (time.region == noIndex || time.region < texts.size());
  }

  [[nodiscard]] bool isValid(const protocol::EventsRecord& record) const {
    return record.counter < protocol::maxCounters && record.instruction.file < texts.size() &&
           record.instruction.function == noIndex;
  }

  bool add(SampleRecordKind kind, std::string_view bytes) {
    switch (kind) {
      case SampleRecordKind::padding: return true;
      case SampleRecordKind::text:
        bytes.remove_prefix(sizeof(protocol::TextRecord));
        texts.emplace_back(bytes.substr(0, bytes.find('\0')));
        return true;
      case SampleRecordKind::node: return addIfValid(bytes, nodes);
      case SampleRecordKind::time: return addIfValid(bytes, times);
      case SampleRecordKind::events: return addIfValid(bytes, events);
      case SampleRecordKind::history: return take(bytes, histories.emplace_back());
    }
    return false;
  }

  template <typename Record>
  bool addIfValid(std::string_view bytes, std::vector<Record>& records) {
    Record record;
    if (!take(bytes, record) || !isValid(record)) return false;
    records.push_back(record);
    return true;
  }
};

/// Nothing if the file is damaged.
std::optional<Records> parse(std::string_view file) {
  Records records;
  protocol::SamplesHeader& header = records.header;
  std::string_view bytes = file;
  if (!take(bytes, header) || header.magic != protocol::SamplesHeader::expectedMagic || header.used < sizeof header ||
      header.used > file.size()) {
    return std::nullopt;
  }
  for (bytes = bytes.substr(0, header.used - sizeof header); !bytes.empty();) {
    protocol::SampleRecordHeader record;
    std::string_view peek = bytes;
    if (!take(peek, record) || record.size < sizeof record || record.size > bytes.size()) return std::nullopt;
    if (!records.add(record.kind, bytes.substr(0, record.size))) return std::nullopt;
    bytes.remove_prefix(record.size);
  }
  return records;
}

/// Its process was killed while it made the file, or there was no room for it.
bool wasNeverBegun(std::string_view file) {
  return file.find_first_not_of('\0') >= sizeof protocol::SamplesHeader::expectedMagic &&
         file.find_first_not_of('\0', sizeof(protocol::SamplesHeader)) == std::string_view::npos;
}

std::optional<Obstacle> explain(const protocol::SamplesHeader& header) {
  const std::string cause = describeError(header.error) + ".";
  switch (header.failure) {
    case SamplingFailure::none: break;
    case SamplingFailure::timer:
      return Obstacle{"The kernel gave no timer for samples: " + cause,
                      header.error == EAGAIN ? "Raise `ulimit -i`." : ""};
    case SamplingFailure::perfEvent:
      return Obstacle{
          "A program without the probe, such as a static one, is sampled through perf_event_open, which failed: " +
              cause,
          "Link the program dynamically. Or set kernel.perf_event_paranoid to 2 or less, and in a container, allow "
          "that system call."};
  }
  return std::nullopt;
}

/// The probe stands between a program and its threads, and between it and many functions of libc.
bool isProbe(const std::string& module) { return module.ends_with("/libridgeline.so"); }

/// Makes one tree of the call paths of all files, with a node for each place and not for each instruction.
class Merger {
 public:
  explicit Merger(symbols::Symboliser& symboliser) : symboliser_(symboliser), places_(symboliser) {}

  void add(const Records& records) {
    std::vector<std::optional<std::uint32_t>> asCaller;
    std::vector<std::uint32_t> asLeaf;
    const std::vector<bool> isLeaf = leavesOf(records);
    for (const NodeRecord& node : records.nodes) {
      const std::optional<std::uint32_t> parent = node.parent != noIndex ? asCaller[node.parent] : std::nullopt;
      const bool isHidden = isProbe(records.texts[node.frame.file]);
      const std::uint32_t merged =
          isHidden && !isLeaf[asLeaf.size()] ? noIndex : nodeOf(parent, placeOf(records, node.frame));
      asLeaf.push_back(merged);
      asCaller.push_back(isHidden ? parent : merged);
    }
    for (const TimeRecord& time : records.times) {
      if (time.samples > 0) addTime(records, time, asLeaf[time.node]);
    }
    for (const SampleHistoryRecord& history : records.histories) {
      for (const auto& [time, node] : history.entries) {
        if (time == 0 || node >= asLeaf.size() || !isLeaf[node]) continue;
        threads_[{records.header.pid, history.thread}].history.emplace(time, asLeaf[node]);
      }
    }
  }

  void addEvents(const Records& records, std::span<const counters::Event> sampledEvents) {
    for (const protocol::EventsRecord& record : records.events) {
      for (const counters::Event& event : sampledEvents) {
        if ((event.planned.counters >> record.counter & 1U) == 0) continue;
        events_[{event.name, placeOf(records, record.instruction)}] += static_cast<double>(record.amount) * event.scale;
      }
    }
  }

  Profile profile() && {
    const double period = userSamples_ > 0 ? userTime_ / static_cast<double>(userSamples_) : usualPeriod;
    symbols::Attribution attribution(symboliser_);
    // Samples differ in weight, so an instruction gets as many as its time is worth. Each rounding error is carried
    // on to the next instruction, which keeps the sum exact.
    double exact = 0;
    std::uint64_t given = 0;
    for (const auto& [instruction, time] : instructions_) {
      exact += time / period;
      const symbols::Cost cost{.samples = static_cast<std::uint64_t>(std::llround(exact)) - given};
      if (cost.samples == 0) continue;
      given += cost.samples;
      attribution.add(instruction.first, instruction.second, cost);
      places_.add(instruction.first, instruction.second, cost);
    }
    attribution.endProcess();
    for (const auto& [id, thread] : threads_) {
      SampledThread& sampled = paths_.threads.emplace_back(SampledThread{.pid = id.first, .thread = id.second});
      for (const auto& [key, time] : thread.times) sampled.times.push_back(time);
      for (const auto& [time, node] : thread.history) {
        sampled.historyTimes.push_back(toSeconds(time));
        sampled.historyNodes.push_back(node);
      }
    }
    std::vector<PlaceEvents> events;
    events.reserve(events_.size());
    for (const auto& [key, amount] : events_) events.push_back({key.first, key.second, amount});
    return {.lines = attribution.lines(),
            .functions = attribution.functions(),
            .code = std::move(places_).all(),
            .paths = std::move(paths_),
            .events = std::move(events),
            .samplePeriod = period};
  }

 private:
  using Instruction = std::pair<std::string, std::uint32_t>;
  using NodeAndRegion = std::pair<std::uint32_t, std::optional<std::uint32_t>>;

  struct Thread {
    std::map<NodeAndRegion, PathTime> times;
    /// Nodes by time. A kill while a history is thinned out may leave an entry twice.
    std::map<std::uint64_t, std::uint32_t> history;
  };

  static std::vector<bool> leavesOf(const Records& records) {
    std::vector<bool> isLeaf(records.nodes.size());
    for (const TimeRecord& time : records.times) {
      if (time.samples > 0) isLeaf[time.node] = true;
    }
    return isLeaf;
  }

  std::uint32_t placeOf(const Records& records, const protocol::SampledFrame& frame) {
    const std::string& file = records.texts[frame.file];
    if (frame.function != noIndex) {
      return places_.indexOf(symbols::SourceFrame{{escapeInvalidUtf8(file), frame.position},
                                                  escapeInvalidUtf8(records.texts[frame.function])});
    }
    const auto [known, isNew] = knownPlaces_.try_emplace({file, frame.position});
    if (isNew) known->second = places_.indexOf(file, frame.position);
    return known->second;
  }

  std::uint32_t nodeOf(std::optional<std::uint32_t> parent, std::uint32_t place) {
    const auto [known, isNew] = nodes_.try_emplace({parent, place}, paths_.nodes.size());
    if (isNew) paths_.nodes.push_back({parent, place});
    return known->second;
  }

  std::uint32_t regionOf(const std::string& name) {
    const auto [known, isNew] = regions_.try_emplace(name, paths_.regions.size());
    if (isNew) paths_.regions.push_back(escapeInvalidUtf8(name));
    return known->second;
  }

  void addTime(const Records& records, const TimeRecord& record, std::uint32_t node) {
    const auto region = record.region != noIndex ? std::optional(regionOf(records.texts[record.region])) : std::nullopt;
    const PathTime empty{.node = node, .region = region, .first = toSeconds(record.first)};
    PathTime& time =
        threads_[{records.header.pid, record.thread}].times.try_emplace({node, region}, empty).first->second;
    time.samples += record.samples;
    time.user += toSeconds(record.user);
    time.kernel += toSeconds(record.kernel);
    time.blocked += toSeconds(record.blocked);
    time.first = std::min(time.first, toSeconds(record.first));
    time.last = std::max({time.last, time.first, toSeconds(record.last)});
    if (record.user + record.kernel == 0) return;
    // Where a script's line is the leaf, the instruction is the interpreter's, which the path no longer has.
    const protocol::SampledFrame& leaf = records.nodes[record.node].frame;
    const bool isScript = leaf.function != noIndex;
    instructions_[{records.texts[leaf.file], isScript ? 0 : leaf.position}] += toSeconds(record.user + record.kernel);
    userTime_ += toSeconds(record.user);
    userSamples_ += record.userSamples;
  }

  symbols::Symboliser& symboliser_;
  symbols::Places places_;
  CallPaths paths_;
  std::map<Instruction, std::uint32_t> knownPlaces_;
  /// By parent and place.
  std::map<std::pair<std::optional<std::uint32_t>, std::uint32_t>, std::uint32_t> nodes_;
  std::map<std::string, std::uint32_t> regions_;
  /// By process and thread.
  std::map<std::pair<std::int32_t, std::uint32_t>, Thread> threads_;
  /// The seconds in user mode.
  std::map<Instruction, double> instructions_;
  /// By event and place.
  std::map<std::pair<std::string, std::uint32_t>, double> events_;
  double userTime_ = 0;
  std::uint64_t userSamples_ = 0;
};

}  // namespace

Profile readSamples(const fs::path& runDirectory, symbols::Symboliser& symboliser,
                    std::span<const counters::Event> sampledEvents) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(runDirectory)) {
    if (entry.path().extension() == protocol::samplesSuffix) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  Merger merger(symboliser);
  protocol::SamplesHeader sums;
  std::optional<Obstacle> failure;
  for (const fs::path& file : files) {
    const std::string bytes = contentsOf(file);
    if (wasNeverBegun(bytes)) {
      failure = Obstacle{"The samples could not be stored.", "Set TMPDIR to a directory with room."};
      ++sums.lost;
      continue;
    }
    const std::optional<Records> records = parse(bytes);
    if (!records) {
      return {.obstacle =
                  Obstacle{"A process's samples are damaged.", "Check the program for stray writes to memory."}};
    }
    merger.add(*records);
    merger.addEvents(*records, sampledEvents);
    sums.lost += records->header.lost;
    sums.kernelNanoseconds += records->header.kernelNanoseconds;
    if (!failure) failure = explain(records->header);
  }
  Profile profile = std::move(merger).profile();
  profile.lostSamples = sums.lost;
  profile.kernelTime = toSeconds(sums.kernelNanoseconds);
  // One way of sampling may fail where another works.
  if (profile.lines.empty() && profile.functions.empty()) profile.obstacle = failure;
  return profile;
}

}  // namespace ridgeline::recording
