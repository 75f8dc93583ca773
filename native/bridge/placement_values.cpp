#include "bridge/placement_values.hpp"

#include "base/clock.hpp"
#include "bridge/values.hpp"

namespace ridgeline::bridge {
namespace {

using Napi::Object;

const char* nameOf(protocol::Role role) {
  switch (role) {
    case protocol::Role::pool: return "pool";
    case protocol::Role::helper: return "helper";
    case protocol::Role::skipped: return "skipped";
    default: return "worker";
  }
}

Object toUsage(Napi::Env env, const protocol::Usage& begin, const protocol::Usage& end) {
  Object object = Object::New(env);
  const auto setGrowth = [&](const char* name, std::int64_t protocol::Usage::* total, double unit) {
    if (begin.*total < 0 || end.*total < begin.*total) return;
    object.Set(name, static_cast<double>(end.*total - begin.*total) * unit);
  };
  object.Set("begin", toSeconds(begin.time));
  object.Set("end", toSeconds(end.time));
  setGrowth("cpuTime", &protocol::Usage::cpuTime, toSeconds(1));
  setGrowth("waitTime", &protocol::Usage::waitTime, toSeconds(1));
  setGrowth("migrations", &protocol::Usage::migrations, 1);
  if (end.cpu >= 0) {
    object.Set("cpu", end.cpu);
    object.Set("confined", end.confined != 0);
  }
  return object;
}

}  // namespace

recording::PlacementRequest toPlacementRequest(const Object& request) {
  const auto memory = toOptionalString(request.Get("memory"));
  recording::PlacementRequest placement{.skipMask = toOptionalString(request.Get("skipMask")),
                                        .sweep = request.Get("sweep").ToBoolean()};
  if (memory == "interleave") placement.memory = protocol::MemoryPolicy::interleave;
  if (memory == "bind") placement.memory = protocol::MemoryPolicy::bind;
  return placement;
}

void addPlacement(Object& object, const recording::Thread& thread) {
  object.Set("role", nameOf(thread.role));
  if (!thread.library.empty()) object.Set("library", thread.library);
  if (thread.atBegin.time != 0 && thread.atEnd.time >= thread.atBegin.time) {
    object.Set("usage", toUsage(object.Env(), thread.atBegin, thread.atEnd));
  }
}

void addPlacement(Object& object, const recording::Process& process) {
  if (process.pages.empty()) return;
  object.Set("pages", toArray(object.Env(), process.pages, [&](const protocol::NodePages& pages) {
               Object entry = Object::New(object.Env());
               entry.Set("node", pages.node);
               entry.Set("bytes", pages.bytes);
               return entry;
             }));
}

void addPlacement(Object& object, const recording::Recording& recording) {
  const Napi::Env env = object.Env();
  if (!recording.overridden.empty()) {
    object.Set("overridden",
               toArray(env, recording.overridden, [&](const auto& name) { return Napi::String::New(env, name); }));
  }
  if (!recording.sweep) return;
  Object sweep = Object::New(env);
  sweep.Set("bytesBefore", recording.sweep->bytesBefore);
  sweep.Set("bytesAfter", recording.sweep->bytesAfter);
  object.Set("sweep", sweep);
}

}  // namespace ridgeline::bridge
