#include "backend/recording/profile.hpp"

#include <gtest/gtest.h>

#include <fstream>

#include "backend/recording/recording.hpp"
#include "base/bytes.hpp"
#include "protocol/counting/profile.hpp"
#include "recorded_files.hpp"
#include "temporary_folder.hpp"

namespace ridgeline::recording {
namespace {

using counting::Count;
using counting::ProfileRecord;

constexpr counting::Work twoFlops{.kind = Count::flopsDoubleScalar, .amount = 2, .isInstruction = true};

std::string profileOf(const std::string& module, const std::vector<ProfileRecord>& records) {
  return costsOf<counting::ProfileHeader>(module, records);
}

class ProfileTest : public testing::Test {
 protected:
  Profile counts(const std::string& bytes, std::size_t programsRun = 1) {
    std::ofstream(folder_.path() / "7.0.profile") << bytes;
    Process process;
    process.pid = 7;
    return readCounts(folder_.path(), std::vector(programsRun, process), symboliser_);
  }

 private:
  TemporaryFolder folder_;
  symbols::Symboliser symboliser_;
};

TEST_F(ProfileTest, KeepsTheWorkOfAModuleThatCannotBeRead) {
  for (const char* module : {"", "/no/such/file", "/", "/dev/null"}) {
    const Profile profile = counts(profileOf(module, {{3, {0, 9}, twoFlops}, {4, {0, UINT32_MAX}, twoFlops}}));
    ASSERT_EQ(profile.functions.size(), 1) << module;
    EXPECT_EQ(profile.functions[0].module, module);
    EXPECT_EQ(profile.functions[0].cost.counts[Count::flopsDoubleScalar], 14);
  }
}

TEST_F(ProfileTest, RefusesADamagedFile) {
  const std::string whole = profileOf("/a", {{3, {0, 9}, twoFlops}});
  EXPECT_FALSE(counts(whole).obstacle);
  EXPECT_TRUE(counts("").obstacle);
  EXPECT_TRUE(counts("x" + whole.substr(1)).obstacle);
  EXPECT_TRUE(counts(whole.substr(0, whole.size() - 1)).obstacle);
  EXPECT_TRUE(counts(std::string(bytesOf(counting::ProfileHeader{.pathBytes = UINT64_MAX}))).obstacle);
  EXPECT_TRUE(counts(profileOf("/a", {{3, {1, 9}, twoFlops}})).obstacle);
  EXPECT_TRUE(counts(profileOf("/a", {{3, {0, 9}, {.kind = static_cast<Count>(200)}}})).obstacle);
}

TEST_F(ProfileTest, MissesTheFileOfAProgramThatWasKilledAfterAnExec) {
  EXPECT_TRUE(counts(profileOf("/a", {}), 2).obstacle);
}

}  // namespace
}  // namespace ridgeline::recording
