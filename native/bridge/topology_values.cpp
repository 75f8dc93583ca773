#include "bridge/topology_values.hpp"

#include <functional>

#include "bridge/values.hpp"

namespace ridgeline::bridge {
namespace {

using Napi::Env;
using Napi::Object;
using Napi::Value;

template <typename Known>
void setIfKnown(Object& object, const char* key, const std::optional<Known>& value) {
  if (value) object.Set(key, *value);
}

Value toGroups(Env env, const std::vector<topology::Cpus>& groups) {
  return toArray(env, groups, [&](const topology::Cpus& cpus) { return toValue(env, cpus); });
}

const char* nameOf(topology::CacheType type) {
  if (type == topology::CacheType::data) return "data";
  return type == topology::CacheType::instruction ? "instruction" : "unified";
}

Value toCaches(Env env, const topology::Caches& caches) {
  const topology::CacheGeometry& geometry = caches.geometry;
  Object object = Object::New(env);
  object.Set("level", geometry.level);
  object.Set("type", nameOf(geometry.type));
  setIfKnown(object, "bytes", geometry.bytes);
  setIfKnown(object, "lineBytes", geometry.lineBytes);
  setIfKnown(object, "ways", geometry.ways);
  setIfKnown(object, "sets", setsOf(geometry));
  setIfKnown(object, "inclusive", geometry.inclusive);
  object.Set("groups", toGroups(env, caches.groups));
  return object;
}

Value toNumaNode(Env env, const topology::NumaNode& node) {
  Object object = Object::New(env);
  object.Set("id", node.id);
  object.Set("cpus", toValue(env, node.cpus));
  if (!node.nearCpus.empty()) object.Set("nearCpus", toValue(env, node.nearCpus));
  if (!node.kind.empty()) object.Set("kind", node.kind);
  setIfKnown(object, "bytes", node.bytes);
  setIfKnown(object, "freeBytes", node.freeBytes);
  setIfKnown(object, "memoryCacheBytes", node.memoryCacheBytes);
  if (!node.distances.empty()) object.Set("distances", toArray(env, node.distances, std::identity()));
  return object;
}

Value toCoreKind(Env env, const topology::CoreKind& kind) {
  Object object = Object::New(env);
  if (!kind.name.empty()) object.Set("name", kind.name);
  setIfKnown(object, "maxHertz", kind.maxHertz);
  object.Set("cpus", toValue(env, kind.cpus));
  return object;
}

Value toModelledCaches(Env env, const topology::ModelledCaches& caches) {
  Object object = Object::New(env);
  object.Set("level", caches.level);
  object.Set("bytes", caches.shape.bytes);
  object.Set("ways", caches.shape.ways);
  object.Set("victim", caches.shape.victim);
  object.Set("count", caches.count);
  object.Set("sharedBy", caches.sharedBy);
  return object;
}

}  // namespace

Value toValue(Env env, const topology::Cpus& cpus) { return toArray(env, cpus, topology::number); }

Value toValue(Env env, const topology::Topology& topology) {
  Object object = Object::New(env);
  setIfKnown(object, "source", topology.source);
  object.Set("hostName", topology.hostName);
  object.Set("cpuName", topology.cpuName);
  object.Set("architecture", topology.architecture);
  object.Set("sockets", toGroups(env, topology.sockets));
  object.Set("dies", toGroups(env, topology.dies));
  object.Set("cores", toGroups(env, topology.cores));
  object.Set("caches", toArray(env, topology.caches, std::bind_front(toCaches, env)));
  object.Set("numaNodes", toArray(env, topology.numaNodes, std::bind_front(toNumaNode, env)));
  object.Set("coreKinds", toArray(env, topology.coreKinds, std::bind_front(toCoreKind, env)));
  object.Set("allowedCpus", toValue(env, topology.allowedCpus));
  object.Set("offlineCpus", toValue(env, topology.offlineCpus));
  return object;
}

Value toValue(Env env, const topology::CacheModel& model) {
  Object object = Object::New(env);
  object.Set("machine", model.machine);
  object.Set("foreign", model.foreign);
  object.Set("sampled", model.plan.sampled);
  object.Set("threads", model.threads);
  object.Set("levels", toArray(env, model.levels, std::bind_front(toModelledCaches, env)));
  object.Set("assumptions", toArray(env, model.assumptions, std::identity()));
  return object;
}

Value toValue(Env env, const std::vector<affinity::Domain>& domains) {
  return toArray(env, domains, [&](const affinity::Domain& domain) {
    Object object = Object::New(env);
    object.Set("name", domain.name);
    object.Set("description", domain.description);
    object.Set("cpus", toValue(env, domain.compact));
    return object;
  });
}

topology::Cpus toCpus(const Value& value) {
  const auto array = value.As<Napi::Array>();
  topology::Cpus cpus(array.Length());
  for (std::uint32_t index = 0; index < cpus.size(); ++index) {
    cpus[index] = topology::CpuId{array.Get(index).As<Napi::Number>().Uint32Value()};
  }
  return cpus;
}

}  // namespace ridgeline::bridge
