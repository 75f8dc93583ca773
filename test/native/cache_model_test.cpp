#include "backend/topology/cache_model.hpp"

#include <gtest/gtest.h>

#include "backend/affinity/pins.hpp"
#include "backend/topology/load.hpp"
#include "base/problem.hpp"

namespace ridgeline::topology {
namespace {

using Slots = std::vector<std::vector<std::uint32_t>>;

/// Its caches are L1d, L2 and L3, in this order.
Topology twoSockets() { return load("pack:2 l3:1(size=8MiB) l2:2(size=1MiB) l1d:1(size=32KiB) core:1 pu:2"); }

CacheModel model(const Topology& topology, const char* pins = nullptr) {
  return modelCaches(topology, placeThreads(topology, pins != nullptr ? affinity::resolvePins(pins, topology) : Cpus()),
                     true);
}

TEST(CacheModel, ThreadsShareWhatTheirCpusShare) {
  EXPECT_EQ(model(twoSockets(), "0,1,2,4").plan.slots, (Slots{{0, 1, 2}, {0, 1, 2}, {3, 4, 2}, {5, 6, 7}}));
}

TEST(CacheModel, WithoutPinsCoresComeBeforeTheirSiblings) {
  const Placement placement = placeThreads(twoSockets(), {});
  EXPECT_EQ(placement.slots, affinity::resolvePins("0,2,4,6,1,3,5,7", twoSockets()));
  EXPECT_EQ(placement.threads, 4);
}

TEST(CacheModel, OnlyAnL3ThatIsKnownNotToBeInclusiveIsAVictimCache) {
  Topology topology = twoSockets();
  const auto isVictim = [&](std::optional<bool> inclusive) {
    for (Caches& caches : topology.caches) caches.geometry.inclusive = inclusive;
    EXPECT_FALSE(model(topology).plan.caches[1].victim);
    return model(topology).plan.caches[2].victim;
  };
  EXPECT_TRUE(isVictim(false));
  EXPECT_FALSE(isVictim(true));
  EXPECT_FALSE(isVictim(std::nullopt));
}

TEST(CacheModel, SaysWhereItDepartsFromTheTopology) {
  Topology topology = load("l4:1(size=128MiB) l3:1(size=8MiB) l2:2(size=1MiB) l1d:1(size=32KiB) core:1 pu:1");
  topology.caches[0].geometry.ways = 512;
  topology.caches[2].geometry.ways = 20;
  topology.caches[2].geometry.inclusive = true;
  const CacheModel result = model(topology, "0");
  EXPECT_EQ(result.plan.caches, (std::vector<counting::CacheShape>{{32768, 32}, {1 << 20, 8}, {8 << 20, 20}}));
  EXPECT_EQ(result.assumptions,
            (std::vector<std::string>{"The L4 is not modelled: traffic to it counts as memory traffic.",
                                      "The L1 has 512 ways; it is modelled with 32.",
                                      "The L2's associativity is unknown; it is modelled with 8 ways."}));
}

TEST(CacheModel, NeedsTwoLevelsButNoThird) {
  EXPECT_EQ(model(load("l2:1 l1d:2 core:1 pu:1")).plan.slots, (Slots{{0, 1}, {2, 1}}));
  EXPECT_THROW(model(load("l3:1 l1d:2 core:1 pu:1")), Problem);
}

}  // namespace
}  // namespace ridgeline::topology
