#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "counting/cache/hierarchy.hpp"
#include "counting/cache/l1_sampler.hpp"
#include "counting/cache/request.hpp"
#include "counting/cache/reuse_profiler.hpp"
#include "counting/cache/site_traffic.hpp"
#include "counting/cache/trace.hpp"
#include "protocol/counting/profile.hpp"

namespace ridgeline::counting {

/// Plays one thread's accesses through the caches of its CPU and adds the traffic to its counts.
///
/// L1 and L2 each see every access, so that they can be sampled in different ways. Under LRU that changes little: a
/// line that L1 keeps is recent in L2 as well. L3 sees what L2 lets through.
class TrafficModel {
 public:
  TrafficModel(Hierarchy& hierarchy, std::uint32_t slot)
      : hierarchy_(hierarchy),
        path_(hierarchy.path(slot)),
        l1Sampler_(hierarchy.sampled(), volumes_),
        reuse_(hierarchy.sampled()) {}
  TrafficModel(const TrafficModel&) = delete;
  TrafficModel& operator=(const TrafficModel&) = delete;
  ~TrafficModel() = default;

  void place(std::uint32_t slot) { path_ = hierarchy_.path(slot); }

  [[nodiscard]] std::size_t room() const { return AccessTag::maxSites - sites_.size(); }

  /// Returns the site's number, for its tags.
  std::uint32_t addSite(const AccessSite& site);

  [[nodiscard]] bool sampled() const { return hierarchy_.sampled(); }

  /// Returns about how many lines the entries touch.
  std::uint64_t simulate(std::span<const TraceEntry> entries, Counts& counts);

  void markerPassed() { l1Sampler_.markerPassed(); }

  /// Moves the traffic per instruction into `records`.
  void takeProfile(std::vector<ProfileRecord>& records);

 private:
  [[nodiscard]] AddressRange bytesOf(const TraceEntry& entry) const;
  void simulateL1(std::span<const TraceEntry> entries, Counts& counts);
  RIDGELINE_VECTORISED std::size_t passThroughL1(std::span<const TraceEntry> entries, std::size_t wanted);
  std::uint64_t simulateOuterLevels(std::span<const TraceEntry> entries, Counts& counts);
  void request(const TraceEntry& entry);
  void request(AddressRange bytes, AccessTag tag);
  RIDGELINE_VECTORISED LineTraffic passThrough(Cache& cache);
  void chargeL3(LineTraffic belowL2, std::uint64_t weight, Counts& counts);
  void chargeMemory(std::uint64_t weight, Counts& counts);

  Hierarchy& hierarchy_;
  CachePath path_;
  SiteVolumes volumes_;
  L1Sampler l1Sampler_;
  ReuseProfiler reuse_;
  std::vector<AccessSite> sites_;
  std::vector<Request> requests_;
};

}  // namespace ridgeline::counting
