#include "programs/launch/sampling/sample_histogram.hpp"

#include <linux/perf_event.h>

#include <iterator>

#include "base/bytes.hpp"
#include "base/clock.hpp"
#include "protocol/sample_writer.hpp"

namespace ridgeline::launch {
namespace {

/// Some 16 MB.
constexpr std::size_t maxInstructions = std::size_t{1} << 18U;

// The beginnings of the records' bodies, from perf_event_open(2).
struct SampleBody {
  std::uint64_t address;
  std::uint32_t process;
};

struct MappingBody {
  std::uint32_t process;
  std::uint32_t thread;
  std::uint64_t begin;
  std::uint64_t length;
  std::uint64_t offset;
};

struct TaskBody {
  std::uint32_t process;
  std::uint32_t parent;
};

struct LostBody {
  std::uint64_t event;
  std::uint64_t records;
};

template <typename Value>
Value first(std::string_view& bytes) {
  Value value{};
  take(bytes, value);
  return value;
}

}  // namespace

void SampleHistogram::add(std::string_view record) {
  const auto header = first<perf_event_header>(record);
  switch (header.type) {
    case PERF_RECORD_SAMPLE: addSample(record); break;
    case PERF_RECORD_MMAP: addMapping(record); break;
    case PERF_RECORD_FORK: addTask(record); break;
    case PERF_RECORD_EXIT: removeTask(record); break;
    case PERF_RECORD_LOST: lost_ += first<LostBody>(record).records; break;
    case PERF_RECORD_COMM:
      if ((header.misc & PERF_RECORD_MISC_COMM_EXEC) != 0) processes_[first<std::uint32_t>(record)] = {};
      break;
    default: break;
  }
}

void SampleHistogram::addSample(std::string_view body) {
  const auto [address, process] = first<SampleBody>(body);
  const auto& code = processes_[process].code;
  std::pair<std::uint32_t, std::uint32_t> place;
  if (const auto after = code.upper_bound(address); after != code.begin()) {
    const auto& [begin, mapping] = *std::prev(after);
    if (address < mapping.end && mapping.module != 0) {
      place = {mapping.module, static_cast<std::uint32_t>(address - begin + mapping.offset)};
    }
  }
  if (samples_.size() < maxInstructions || samples_.contains(place)) {
    ++samples_[place];
  } else {
    ++lost_;
  }
}

/// The kernel reports no unmapping, so a new mapping displaces whatever it overlaps.
void SampleHistogram::addMapping(std::string_view body) {
  const auto added = first<MappingBody>(body);
  const std::uint64_t end = added.begin + added.length;
  auto& code = processes_[added.process].code;
  for (const std::uint64_t edge : {added.begin, end}) {
    const auto after = code.lower_bound(edge);
    if (after == code.begin()) continue;
    auto& [begin, old] = *std::prev(after);
    if (old.end <= edge) continue;
    code[edge] = {old.end, old.offset + (edge - begin), old.module};
    old.end = edge;
  }
  code.erase(code.lower_bound(added.begin), code.lower_bound(end));
  code[added.begin] = {end, added.offset, moduleOf(body.substr(0, body.find('\0')))};
}

void SampleHistogram::addTask(std::string_view body) {
  const auto [process, parent] = first<TaskBody>(body);
  if (process == parent) {
    ++processes_[process].threads;
  } else {
    processes_[process] = {.code = processes_[parent].code};
  }
}

void SampleHistogram::removeTask(std::string_view body) {
  const std::uint32_t process = first<TaskBody>(body).process;
  if (--processes_[process].threads == 0) processes_.erase(process);
}

std::uint32_t SampleHistogram::moduleOf(std::string_view path) {
  if (path == "//anon") return 0;
  const auto [entry, isNew] = modules_.emplace(path, static_cast<std::uint32_t>(modules_.size()));
  if (isNew) paths_.emplace_back(path);
  return entry->second;
}

void SampleHistogram::write(const std::filesystem::path& directory, const protocol::SamplesHeader& header) const {
  protocol::SampleWriter writer;
  if (!writer.create(directory.native(), 0, now())) return;
  writer.header().lost = header.lost + lost_;
  writer.header().kernelNanoseconds = header.kernelNanoseconds;
  writer.header().failure = header.failure;
  writer.header().error = header.error;
  protocol::ThreadHistory history(0);
  for (const auto& [place, samples] : samples_) {
    const protocol::SampledFrame frame{writer.text(paths_[place.first]), place.second};
    for (std::uint64_t count = 0; count < samples; ++count) {
      writer.add(history, {&frame, 1}, {.time = now(), .user = samplePeriodNanoseconds});
    }
  }
}

}  // namespace ridgeline::launch
