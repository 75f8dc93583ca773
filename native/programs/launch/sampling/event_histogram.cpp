#include "programs/launch/sampling/event_histogram.hpp"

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
  std::uint32_t thread;
  std::uint64_t time;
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

void EventHistogram::follow(const perf_event_header& header, std::string_view body) {
  switch (header.type) {
    case PERF_RECORD_MMAP: addMapping(body); break;
    case PERF_RECORD_FORK: addTask(body); break;
    case PERF_RECORD_EXIT: removeTask(body); break;
    case PERF_RECORD_LOST: lost_ += first<LostBody>(body).records; break;
    case PERF_RECORD_COMM:
      if ((header.misc & PERF_RECORD_MISC_COMM_EXEC) != 0) processes_[first<std::uint32_t>(body)] = {};
      break;
    default: break;
  }
}

void EventHistogram::addSample(std::uint32_t counter, std::string_view body, std::uint64_t period) {
  const auto sample = first<SampleBody>(body);
  take(body, period);
  const auto& code = processes_[sample.process].code;
  std::tuple<std::uint32_t, std::uint32_t, std::uint32_t> key{counter, 0, 0};
  if (const auto after = code.upper_bound(sample.address); after != code.begin()) {
    const auto& [begin, mapping] = *std::prev(after);
    if (sample.address < mapping.end && mapping.module != 0) {
      key = {counter, mapping.module, static_cast<std::uint32_t>(sample.address - begin + mapping.offset)};
    }
  }
  if (amounts_.size() < maxInstructions || amounts_.contains(key)) {
    amounts_[key] += period;
  } else {
    ++lost_;
  }
}

/// The kernel reports no unmapping, so a new mapping displaces whatever it overlaps.
void EventHistogram::addMapping(std::string_view body) {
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

void EventHistogram::addTask(std::string_view body) {
  const auto [process, parent] = first<TaskBody>(body);
  if (process == parent) {
    ++processes_[process].threads;
  } else {
    processes_[process] = {.code = processes_[parent].code};
  }
}

void EventHistogram::removeTask(std::string_view body) {
  const std::uint32_t process = first<TaskBody>(body).process;
  if (--processes_[process].threads == 0) processes_.erase(process);
}

std::uint32_t EventHistogram::moduleOf(std::string_view path) {
  if (path == "//anon") return 0;
  const auto [entry, isNew] = modules_.emplace(path, static_cast<std::uint32_t>(modules_.size()));
  if (isNew) paths_.emplace_back(path);
  return entry->second;
}

void EventHistogram::write(const std::filesystem::path& directory) const {
  protocol::SampleWriter writer;
  if (!writer.create(directory.native(), 0, now())) return;
  writer.header().lost = lost_;
  for (const auto& [key, amount] : amounts_) {
    const auto [counter, module, offset] = key;
    writer.addEvents(counter, {writer.text(paths_[module]), offset}, amount);
  }
}

}  // namespace ridgeline::launch
