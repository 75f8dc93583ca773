#include "backend/plain/topology_values.hpp"

namespace ridgeline::plain {
namespace {

Value toGroups(const std::vector<topology::Cpus>& groups) {
  return arrayOf(groups, [](const topology::Cpus& cpus) { return toValue(cpus); });
}

const char* nameOf(topology::CacheType type) {
  if (type == topology::CacheType::data) return "data";
  return type == topology::CacheType::instruction ? "instruction" : "unified";
}

Value toCaches(const topology::Caches& caches) {
  const topology::CacheGeometry& geometry = caches.geometry;
  Object object;
  object.set("level", geometry.level);
  object.set("type", nameOf(geometry.type));
  object.setIfKnown("bytes", geometry.bytes);
  object.setIfKnown("lineBytes", geometry.lineBytes);
  object.setIfKnown("ways", geometry.ways);
  object.setIfKnown("sets", setsOf(geometry));
  object.setIfKnown("inclusive", geometry.inclusive);
  object.set("groups", toGroups(caches.groups));
  return object;
}

Value toNumaNode(const topology::NumaNode& node) {
  Object object;
  object.set("id", node.id);
  object.set("cpus", toValue(node.cpus));
  if (!node.nearCpus.empty()) object.set("nearCpus", toValue(node.nearCpus));
  if (!node.kind.empty()) object.set("kind", node.kind);
  object.setIfKnown("bytes", node.bytes);
  object.setIfKnown("freeBytes", node.freeBytes);
  object.setIfKnown("memoryCacheBytes", node.memoryCacheBytes);
  if (!node.distances.empty()) object.set("distances", arrayOf(node.distances));
  return object;
}

Value toCoreKind(const topology::CoreKind& kind) {
  Object object;
  if (!kind.name.empty()) object.set("name", kind.name);
  object.setIfKnown("maxHertz", kind.maxHertz);
  object.set("cpus", toValue(kind.cpus));
  return object;
}

Value toModelledCaches(const topology::ModelledCaches& caches) {
  Object object;
  object.set("level", caches.level);
  object.set("bytes", caches.shape.bytes);
  object.set("ways", caches.shape.ways);
  object.set("victim", caches.shape.victim);
  object.set("count", caches.count);
  object.set("sharedBy", caches.sharedBy);
  return object;
}

}  // namespace

Value toValue(const topology::Cpus& cpus) { return arrayOf(cpus, topology::number); }

Value toValue(const topology::Topology& topology) {
  Object object;
  object.setIfKnown("source", topology.source);
  object.set("hostName", topology.hostName);
  object.set("cpuName", topology.cpuName);
  object.set("architecture", topology.architecture);
  object.set("sockets", toGroups(topology.sockets));
  object.set("dies", toGroups(topology.dies));
  object.set("cores", toGroups(topology.cores));
  object.set("caches", arrayOf(topology.caches, toCaches));
  object.set("numaNodes", arrayOf(topology.numaNodes, toNumaNode));
  object.set("coreKinds", arrayOf(topology.coreKinds, toCoreKind));
  object.set("allowedCpus", toValue(topology.allowedCpus));
  object.set("offlineCpus", toValue(topology.offlineCpus));
  return object;
}

Value toValue(const topology::CacheModel& model) {
  Object object;
  object.set("machine", model.machine);
  object.set("foreign", model.foreign);
  object.set("sampled", model.plan.sampled);
  object.set("threads", model.threads);
  object.set("levels", arrayOf(model.levels, toModelledCaches));
  object.set("assumptions", arrayOf(model.assumptions));
  return object;
}

Value toValue(const std::vector<affinity::Domain>& domains) {
  return arrayOf(domains, [](const affinity::Domain& domain) {
    Object object;
    object.set("name", domain.name);
    object.set("description", domain.description);
    object.set("cpus", toValue(domain.compact));
    return object;
  });
}

}  // namespace ridgeline::plain
