#include "bridge/values.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

#include "bridge/placement_values.hpp"
#include "bridge/profile_values.hpp"
#include "bridge/topology_values.hpp"

namespace ridgeline::bridge {
namespace {

using Napi::Env;
using Napi::Object;
using Napi::Value;

template <typename Number>
Value numberOrNull(Env env, const std::optional<Number>& number) {
  return number ? Napi::Number::New(env, *number) : env.Null();
}

Value toSites(Env env, const std::vector<symbols::Site>& sites) {
  return toArray(env, sites, [&](const symbols::Site& site) {
    Object object = Object::New(env);
    object.Set("file", site.file);
    object.Set("line", site.line);
    return object;
  });
}

class RecordingConverter {
 public:
  RecordingConverter(Env env, const recording::EventNames& names) : env_(env) {
    for (const std::string& name : names.ofThreads) eventNames_.push_back(Napi::String::New(env, name));
    for (const std::string& name : names.ofSockets) socketEventNames_.push_back(Napi::String::New(env, name));
  }

  [[nodiscard]] Value convert(const recording::Intervals& intervals) const { return convertAll(intervals.intervals); }

  [[nodiscard]] Value convert(const recording::Recording& recording) const {
    Object object = Object::New(env_);
    object.Set("exitCode", numberOrNull(env_, recording.exitCode));
    object.Set("exitSignal", numberOrNull(env_, recording.exitSignal));
    object.Set("total", convert(recording.total));
    object.Set("watched",
               toArray(env_, recording.watched, [&](std::int32_t id) { return Napi::Number::New(env_, id); }));
    object.Set("readingNames", toArray(env_, eventNames_, [](const Napi::String& name) { return name; }));
    object.Set("processes", convertAll(recording.processes));
    if (recording.profile) object.Set("profile", toValue(env_, *recording.profile));
    if (recording.unprobed) object.Set("unprobed", toValue(env_, *recording.unprobed));
    if (recording.cacheModel) object.Set("cacheModel", toValue(env_, *recording.cacheModel));
    if (recording.unmodelled) object.Set("unmodelled", toValue(env_, *recording.unmodelled));
    addPlacement(object, recording);
    return object;
  }

 private:
  template <typename Element>
  [[nodiscard]] Value convertAll(const std::vector<Element>& elements) const {
    return toArray(env_, elements, [this](const Element& element) { return convert(element); });
  }

  [[nodiscard]] Value convert(const recording::Interval& interval) const {
    Object object = Object::New(env_);
    object.Set("end", interval.end);
    object.Set("time", interval.time);
    object.Set("targets", convertAll(interval.targets));
    object.Set("sockets", convertAll(interval.sockets));
    return object;
  }

  [[nodiscard]] Value convert(const recording::SocketTally& tally) const {
    Object object = Object::New(env_);
    object.Set("socket", tally.socket);
    object.Set("time", tally.time);
    object.Set("firstStart", tally.firstStart);
    object.Set("lastStop", tally.lastStop);
    object.Set("readings", convert(tally.readings, socketEventNames_));
    return object;
  }

  [[nodiscard]] Value convert(const recording::Readings& readings) const { return convert(readings, eventNames_); }

  [[nodiscard]] Value convert(const recording::Readings& readings, const std::vector<Napi::String>& names) const {
    Object byName = Object::New(env_);
    for (std::size_t index = 0; index < readings.size(); ++index) {
      const recording::Reading& reading = readings[index];
      Object object = Object::New(env_);
      object.Set("value", reading.obstacle ? env_.Null() : Napi::Number::New(env_, reading.value));
      if (reading.obstacle) object.Set("obstacle", toValue(env_, *reading.obstacle));
      if (reading.scaled) object.Set("scaled", true);
      byName.Set(names[index], object);
    }
    return byName;
  }

  /// server/machine/packed-recording.ts unpacks them.
  [[nodiscard]] Value pack(const std::vector<recording::Tally>& tallies) const {
    std::vector<double> numbers;
    Object irregular = Object::New(env_);
    for (std::uint32_t row = 0; row < tallies.size(); ++row) {
      const recording::Tally& tally = tallies[row];
      numbers.insert(numbers.end(),
                     {static_cast<double>(tally.thread), static_cast<double>(tally.calls), tally.time, tally.firstStart,
                      tally.lastStop, tally.leftOpen ? 1.0 : 0.0, static_cast<double>(tally.unmatchedStops)});
      for (const recording::Reading& reading : tally.readings) numbers.push_back(reading.value);
      if (std::ranges::any_of(tally.readings, [](const auto& reading) { return reading.obstacle || reading.scaled; })) {
        irregular.Set(row, convert(tally.readings));
      }
    }
    auto rows = Napi::Float64Array::New(env_, numbers.size());
    std::ranges::copy(numbers, rows.Data());
    Object object = Object::New(env_);
    object.Set("rows", rows);
    object.Set("irregular", irregular);
    return object;
  }

  [[nodiscard]] Value convert(const recording::Region& region) const {
    Object object = Object::New(env_);
    object.Set("name", region.name);
    object.Set("startSites", toSites(env_, region.startSites));
    object.Set("stopSites", toSites(env_, region.stopSites));
    if (!region.startStacks.empty()) {
      object.Set("startStacks", toArray(env_, region.startStacks, [&](auto& stack) { return toSites(env_, stack); }));
    }
    if (region.work) {
      Object work = Object::New(env_);
      work.Set("amount", region.work->amount);
      work.Set("unit", region.work->unit);
      object.Set("work", work);
    }
    object.Set("tallies", pack(region.tallies));
    if (!region.sockets.empty()) object.Set("sockets", convertAll(region.sockets));
    return object;
  }

  [[nodiscard]] Value convert(const recording::Thread& thread) const {
    Object object = Object::New(env_);
    object.Set("index", thread.index);
    object.Set("cpu", numberOrNull(env_, thread.cpu));
    object.Set("pinned", thread.pinned);
    object.Set("slot", thread.slot);
    if (thread.replayLostAt) object.Set("replayLostAt", *thread.replayLostAt);
    addPlacement(object, thread);
    return object;
  }

  [[nodiscard]] Value convert(const recording::Process& process) const {
    Object object = Object::New(env_);
    object.Set("pid", process.pid);
    object.Set("program", process.program);
    object.Set("closed", process.closed);
    object.Set("forked", process.forked);
    object.Set("startedPrograms", process.startedPrograms);
    if (process.switches > 0) object.Set("switches", static_cast<double>(process.switches));
    object.Set("markerCost", numberOrNull(env_, process.markerCost));
    object.Set("threads", convertAll(process.threads));
    object.Set("regions", convertAll(process.regions));
    object.Set("lifetimes", pack(process.lifetimes));
    object.Set("faults", toArray(env_, process.faults, [&](const Obstacle& fault) { return toValue(env_, fault); }));
    addPlacement(object, process);
    return object;
  }

  Env env_;
  std::vector<Napi::String> eventNames_;
  std::vector<Napi::String> socketEventNames_;
};

std::string toString(const Value& value) { return value.As<Napi::String>(); }

std::optional<recording::CacheRequest> toCacheRequest(const Value& value) {
  if (value.IsUndefined()) return std::nullopt;
  const auto object = value.As<Object>();
  return {{.sampled = object.Get("sampled").ToBoolean(), .topology = toOptionalString(object.Get("topology"))}};
}

recording::WatchRequest toWatchRequest(const Value& value) {
  if (value.IsUndefined()) return {};
  const auto object = value.As<Object>();
  const auto numberAt = [&](const char* key) {
    return object.Get(key).IsUndefined() ? 0 : object.Get(key).As<Napi::Number>().DoubleValue();
  };
  const auto process = static_cast<int>(numberAt("process"));
  return {.cpus = object.Get("cpus").IsUndefined() ? topology::Cpus() : toCpus(object.Get("cpus")),
          .process = process != 0 ? std::optional(process) : std::nullopt,
          .interval = numberAt("interval"),
          .duration = numberAt("duration")};
}

std::vector<std::vector<std::string>> toEventSets(const Value& value) {
  const auto array = value.As<Napi::Array>();
  std::vector<std::vector<std::string>> sets(array.Length());
  for (std::uint32_t index = 0; index < sets.size(); ++index) sets[index] = toStrings(array.Get(index));
  return sets;
}

/// The same for all spellings of an event.
std::string encodingOf(const events::Event& event) {
  std::ostringstream text;
  for (const events::Encoding& part : event.parts) {
    text << std::hex << part.type << ':' << part.config << ':' << part.config1 << ' ';
  }
  return text.str();
}

protocol::Pass toPass(const Value& value) {
  const std::string kind = toString(value);
  if (kind == "build") return protocol::Pass::build;
  if (kind == "watch") return protocol::Pass::watch;
  if (kind == "timed") return protocol::Pass::timed;
  if (kind == "counting") return protocol::Pass::counting;
  throw Napi::TypeError::New(value.Env(), "unknown pass: " + kind);
}

}  // namespace

Value toValue(Env env, const Obstacle& obstacle) {
  Object object = Object::New(env);
  object.Set("reason", obstacle.reason);
  if (!obstacle.remedy.empty()) object.Set("remedy", obstacle.remedy);
  if (obstacle.span) {
    Object span = Object::New(env);
    span.Set("start", obstacle.span->start);
    span.Set("end", obstacle.span->end);
    object.Set("span", span);
  }
  return object;
}

Value toValue(Env env, const std::vector<counters::ResolvedEvent>& events) {
  return toArray(env, events, [&](const counters::ResolvedEvent& resolved) {
    const events::Event& event = resolved.event;
    Object object = Object::New(env);
    object.Set("name", event.name);
    object.Set("scope", event.scope == events::Scope::thread ? "thread" : "socket");
    object.Set("unit", event.unit);
    object.Set("encoding", encodingOf(event));
    if (event.obstacle) object.Set("obstacle", toValue(env, *event.obstacle));
    if (!resolved.isKnown) object.Set("unknown", true);
    return object;
  });
}

Value toValue(Env env, const counters::Access& access) {
  Object object = Object::New(env);
  object.Set("paranoia", access.paranoia);
  object.Set("userReads", access.userReads);
  if (access.wholeCpus) object.Set("wholeCpus", toValue(env, *access.wholeCpus));
  if (access.helper) object.Set("helper", *access.helper);
  return object;
}

Value toValue(Env env, const recording::Intervals& intervals) {
  return RecordingConverter(env, intervals.eventNames).convert(intervals);
}

Value toValue(Env env, const recording::Recording& recording) {
  return RecordingConverter(env, recording.eventNames).convert(recording);
}

std::optional<std::string> toOptionalString(const Value& value) {
  return value.IsUndefined() ? std::nullopt : std::optional(toString(value));
}

std::vector<std::string> toStrings(const Value& value) {
  const auto array = value.As<Napi::Array>();
  std::vector<std::string> strings(array.Length());
  for (std::uint32_t index = 0; index < strings.size(); ++index) strings[index] = toString(array.Get(index));
  return strings;
}

recording::RunRequest toRunRequest(const Value& value) {
  const auto object = value.As<Object>();
  return {.directory = toString(object.Get("directory")),
          .pass = toPass(object.Get("pass")),
          .pins = toOptionalString(object.Get("pins")),
          .placement = toPlacementRequest(object),
          .eventSets = toEventSets(object.Get("eventSets")),
          .watch = toWatchRequest(object.Get("watch")),
          .sampleLines = object.Get("sampleLines").ToBoolean(),
          .caches = toCacheRequest(object.Get("caches")),
          .program = toString(object.Get("program")),
          .workingDirectory = toString(object.Get("cwd"))};
}

}  // namespace ridgeline::bridge
