#include "backend/recording/journal_reader.hpp"

#include <gtest/gtest.h>

#include "recorded_files.hpp"

namespace ridgeline::recording {
namespace {

/// Three threads. The first two opened the region, and each of them covered those after it.
std::string validJournal() {
  std::string records;
  for (int thread = 0; thread < 3; ++thread) records += recordOf(protocol::ThreadRecord{});
  records += recordOf(protocol::RegionRecord{}, "triad");
  records += recordOf(protocol::ModuleRecord{}, "/absent");
  records += recordOf(protocol::SiteRecord{.line = 14}, "a.c");
  records += recordOf(protocol::StackRecord{.frameCount = 1});
  for (const std::uint32_t opener : {1U, 0U}) {
    for (std::uint32_t thread = opener; thread < 3; ++thread) {
      records += recordOf(protocol::TallyRecord{.thread = thread, .opener = opener, .time = opener + 1, .lastStop = 9});
    }
  }
  return journalOf(records);
}

Process read(std::string_view journal) {
  protocol::Plan plan;
  symbols::Symboliser symboliser;
  return readJournal(journal, EventSet({}, plan), symboliser);
}

TEST(Journal, GivesEachThreadTheTallyOfItsNearestOpener) {
  const Process process = read(validJournal());
  EXPECT_TRUE(process.faults.empty());
  ASSERT_EQ(process.regions.size(), 1);
  EXPECT_EQ(process.regions[0].startSites, (std::vector<symbols::Site>{{"a.c", 14}}));
  std::vector<double> times;
  for (const Tally& tally : process.regions[0].tallies) times.push_back(tally.time);
  EXPECT_EQ(times, (std::vector{1e-9, 2e-9, 2e-9}));
}

TEST(Journal, TellsAHeaderThatWasCutShortFromOneThatWasOverwritten) {
  const std::string room(4096, '\0');
  const auto withoutMagic = [&room](std::string journal) { return journal.replace(0, 8, 8, '\0') + room; };
  EXPECT_TRUE(wasNeverBegun(""));
  EXPECT_TRUE(wasNeverBegun(room));
  EXPECT_TRUE(wasNeverBegun(withoutMagic(journalOf(""))));
  EXPECT_FALSE(wasNeverBegun(journalOf("") + room));
  EXPECT_FALSE(wasNeverBegun(withoutMagic(validJournal())));
}

TEST(Journal, NamesParentsAndOverlapsAndRefusesAParentThatItLacks) {
  // The first tally names a region whose record comes after it.
  const std::string records = recordOf(protocol::ThreadRecord{}) + recordOf(protocol::RegionRecord{}, "outer") +
                              recordOf(protocol::TallyRecord{.lastStop = 9, .overlaps = 1}) +
                              recordOf(protocol::RegionRecord{}, "inner") +
                              recordOf(protocol::TallyRecord{.region = 1, .lastStop = 9}) +
                              recordOf(protocol::ParentRecord{.region = 1, .calls = 3});
  const Process process = read(journalOf(records));
  EXPECT_TRUE(process.faults.empty());
  EXPECT_EQ(process.regions.at(0).overlaps, "inner");
  const Parent& parent = process.regions.at(1).parents.at(0);
  EXPECT_EQ(parent.name, "outer");
  EXPECT_EQ(parent.threads.at(0).calls, 3);
  EXPECT_EQ(read(journalOf(records + recordOf(protocol::ParentRecord{.parent = 2}))).faults.size(), 1);
}

TEST(Journal, NamesOnlyTheRegionsThatWereUsed) {
  std::string records = recordOf(protocol::ThreadRecord{});
  for (const char* name : {"registered", "used"}) records += recordOf(protocol::RegionRecord{}, name);
  for (const std::uint32_t region : {1U, 7U})
    records += recordOf(protocol::TallyRecord{.region = region, .lastStop = 9});
  std::unordered_set<std::string> names{"earlier"};
  addRegionNames(journalOf(records), names);
  EXPECT_EQ(names, (std::unordered_set<std::string>{"earlier", "used"}));
}

TEST(Journal, SpellsOutTheBytesOfANameThatAreNotUtf8) {
  const auto nameOf = [](const std::string& bytes) {
    const std::string records = recordOf(protocol::ThreadRecord{}) + recordOf(protocol::RegionRecord{}, bytes) +
                                recordOf(protocol::TallyRecord{.lastStop = 9});
    return read(journalOf(records)).regions.at(0).name;
  };
  EXPECT_EQ(nameOf("größe €😀"), "größe €😀");
  EXPECT_EQ(nameOf("gr\366\337e"), R"(gr\xf6\xdfe)");
  EXPECT_EQ(nameOf("\300\200 \355\240\200 \364\220\200\200 \342\202"),
            R"(\xc0\x80 \xed\xa0\x80 \xf4\x90\x80\x80 \xe2\x82)");
}

TEST(Journal, CutShortIsAFaultAndKeepsWhatCameBefore) {
  const std::string journal = validJournal();
  for (std::size_t size = 0; size < journal.size(); ++size) EXPECT_EQ(read({journal.data(), size}).faults.size(), 1);
  EXPECT_EQ(read({journal.data(), journal.size() - 1}).regions.at(0).tallies.size(), 3);
}

TEST(Journal, OverwrittenFromAnywhereOnHasNoAbsurdTally) {
  const std::string valid = validJournal();
  // A write that stays inside the last record cannot be seen.
  for (std::size_t from = 0; from <= valid.size() - sizeof(protocol::TallyRecord); ++from) {
    const Process process = read(valid.substr(0, from) + std::string(valid.size() - from, '\xff'));
    for (const Region& region : process.regions) {
      for (const Tally& tally : region.tallies) ASSERT_LT(tally.time + tally.lastStop, 1) << from;
    }
  }
}

TEST(Journal, WithARoleThatDoesNotExistIsDamaged) {
  EXPECT_EQ(read(journalOf(recordOf(protocol::ThreadRecord{.role = static_cast<protocol::Role>(9)}))).faults.size(), 1);
}

TEST(Journal, OverwrittenAnywhereNamesNoThreadThatItLacks) {
  const std::string valid = validJournal();
  for (std::size_t trial = 0; trial < 3 * valid.size(); ++trial) {
    std::string journal = valid;
    journal[trial / 3] = "\x00\x07\xff"[trial % 3];
    const Process process = read(journal);
    for (const Region& region : process.regions) {
      for (const Tally& tally : region.tallies) ASSERT_LT(tally.thread, process.threads.size());
    }
  }
}

}  // namespace
}  // namespace ridgeline::recording
