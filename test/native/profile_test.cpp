#include "recording/profile.hpp"

#include <gtest/gtest.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "base/bytes.hpp"
#include "counting/profile.hpp"
#include "protocol/samples.hpp"
#include "recording/recording.hpp"

namespace ridgeline::recording {
namespace {

using counting::Count;
using counting::ProfileRecord;

constexpr counting::Work twoFlops{.kind = Count::flopsDoubleScalar, .amount = 2, .isInstruction = true};

std::string profileOf(const std::string& module, const std::vector<ProfileRecord>& records) {
  std::string bytes(bytesOf(counting::ProfileHeader{.pathBytes = module.size() + 1}));
  bytes.append(module).push_back('\0');
  for (const ProfileRecord& record : records) bytes += bytesOf(record);
  return bytes;
}

class ProfileTest : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(directory_.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(directory_); }

  Profile counts(const std::string& bytes, std::size_t programsRun = 1) {
    std::ofstream(directory_ + "/7.0.profile") << bytes;
    Process process;
    process.pid = 7;
    return readCounts(directory_, std::vector(programsRun, process), symboliser_);
  }

  Profile samples(const protocol::SamplesHeader& header) {
    std::ofstream(directory_ + "/" + protocol::samplesFileName) << bytesOf(header);
    return readSamples(directory_, symboliser_);
  }

 private:
  std::string directory_ = testing::TempDir() + "ridgeline-profile-XXXXXX";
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

TEST_F(ProfileTest, PassesOnWhatTheSamplerLacked) {
  EXPECT_EQ(samples({.lost = 5}).lostSamples, 5);
  EXPECT_NE(samples({.mapError = EPERM}).obstacle.value().remedy.find("ulimit -l"), std::string::npos);
}

}  // namespace
}  // namespace ridgeline::recording
