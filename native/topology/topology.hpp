#pragma once

#include <memory>
#include <string>
#include <vector>

#include "topology/cpu_id.hpp"

struct hwloc_topology;

namespace ridgeline::topology {

/// A node as hwloc sees it, with the CPUs that this job may not use.
class Topology {
 public:
  static Topology ofThisNode();
  /// From hwloc's one-line form, such as "pack:2 core:4 pu:2".
  static Topology synthetic(const std::string& description);

  [[nodiscard]] std::string hostName() const;
  [[nodiscard]] std::string cpuName() const;
  [[nodiscard]] std::string architecture() const;
  /// Ascending. On this node, those that both the job's cpuset and our own affinity permit.
  [[nodiscard]] const std::vector<CpuId>& allowedCpus() const { return allowedCpus_; }

 private:
  Topology();
  void load();

  std::unique_ptr<hwloc_topology, void (*)(hwloc_topology*)> handle_;
  std::vector<CpuId> allowedCpus_;
};

}  // namespace ridgeline::topology
