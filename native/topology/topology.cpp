#include "topology/topology.hpp"

#include <hwloc.h>

#include <cerrno>

#include "base/problem.hpp"

namespace ridgeline::topology {
namespace {

std::string infoOf(hwloc_obj_t object, const char* name) {
  const char* value = object != nullptr ? hwloc_obj_get_info_by_name(object, name) : nullptr;
  return value != nullptr ? value : "";
}

hwloc_topology* create() {
  hwloc_topology* handle = nullptr;
  if (hwloc_topology_init(&handle) != 0) throw Problem("hwloc could not start: " + describeError(errno) + ".");
  return handle;
}

}  // namespace

Topology::Topology() : handle_(create(), hwloc_topology_destroy) {}

Topology Topology::ofThisNode() {
  Topology topology;
  topology.load();
  return topology;
}

Topology Topology::synthetic(const std::string& description) {
  Topology topology;
  if (hwloc_topology_set_synthetic(topology.handle_.get(), description.c_str()) != 0) {
    throw Problem("\"" + description + "\" does not describe a topology.", "Write it like \"pack:2 core:4 pu:2\".");
  }
  topology.load();
  return topology;
}

void Topology::load() {
  hwloc_topology* handle = handle_.get();
  // Without the second flag, hwloc moves the calling thread over every CPU to run CPUID there.
  hwloc_topology_set_flags(handle, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED | HWLOC_TOPOLOGY_FLAG_DONT_CHANGE_BINDING);
  if (hwloc_topology_load(handle) != 0) {
    throw Problem("hwloc could not read this node's topology: " + describeError(errno) + ".",
                  "Check that /sys is mounted, and unset any HWLOC_ variable.");
  }
  const std::unique_ptr<hwloc_bitmap_s, void (*)(hwloc_bitmap_t)> allowed(hwloc_bitmap_alloc_full(), hwloc_bitmap_free);
  if (hwloc_topology_is_thissystem(handle) != 0) hwloc_get_cpubind(handle, allowed.get(), HWLOC_CPUBIND_PROCESS);
  hwloc_bitmap_and(allowed.get(), allowed.get(), hwloc_topology_get_allowed_cpuset(handle));
  for (int cpu = hwloc_bitmap_first(allowed.get()); cpu >= 0; cpu = hwloc_bitmap_next(allowed.get(), cpu)) {
    allowedCpus_.push_back(static_cast<CpuId>(cpu));
  }
}

std::string Topology::hostName() const { return infoOf(hwloc_get_root_obj(handle_.get()), "HostName"); }

std::string Topology::architecture() const { return infoOf(hwloc_get_root_obj(handle_.get()), "Architecture"); }

std::string Topology::cpuName() const {
  const std::string model = infoOf(hwloc_get_obj_by_type(handle_.get(), HWLOC_OBJ_PACKAGE, 0), "CPUModel");
  return model.empty() ? architecture() : model;
}

}  // namespace ridgeline::topology
