#include <gtest/gtest.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <numeric>
#include <thread>

#include "backend/recording/samples_reader.hpp"
#include "probe/sampling/recursion.hpp"
#include "protocol/sample_writer.hpp"
#include "temporary_folder.hpp"

namespace ridgeline::recording {
namespace {

using protocol::SampledFrame;
using protocol::SampleWriter;
using protocol::ThreadHistory;
using Names = std::vector<std::string>;

constexpr std::uint64_t millisecond = 1'000'000;

/// The files of a path's frames, from the outermost.
Names pathOf(const Profile& profile, std::optional<std::uint32_t> node) {
  Names files;
  for (; node; node = profile.paths->nodes[*node].parent) {
    const symbols::Place& place = profile.code.places[profile.paths->nodes[*node].place];
    files.insert(files.begin(), profile.code.functions[place.function].module);
  }
  return files;
}

class SamplesTest : public testing::Test {
 protected:
  void create(SampleWriter& writer, int pid = 7) { ASSERT_TRUE(writer.create(folder_.path().native(), pid, files_++)); }

  /// A frame in each of the files, from the outermost.
  static std::vector<SampledFrame> framesIn(SampleWriter& writer, const Names& files) {
    std::vector<SampledFrame> frames;
    for (const std::string& file : files) frames.insert(frames.begin(), {writer.text(file), 1});
    return frames;
  }

  Profile read() { return readSamples(folder_.path(), symboliser_); }
  void leave(const std::string& bytes) { std::ofstream(folder_.path() / "9-0.samples") << bytes; }

 private:
  TemporaryFolder folder_;
  symbols::Symboliser symboliser_;
  std::uint64_t files_ = 0;
};

TEST_F(SamplesTest, JoinsTheFilesOfOneThread) {
  SampleWriter inside;
  SampleWriter outside;
  create(inside);
  create(outside);
  ThreadHistory awake(2);
  ThreadHistory asleep(2);
  inside.add(awake, framesIn(inside, {"/a", "/b"}), {.time = 30, .region = inside.text("r"), .user = millisecond});
  outside.add(asleep, framesIn(outside, {"/a", "/b"}),
              {.time = 10, .region = outside.text("r"), .blocked = millisecond});
  const Profile profile = read();
  ASSERT_EQ(profile.paths->threads.size(), 1);
  const SampledThread& thread = profile.paths->threads[0];
  EXPECT_EQ(thread.pid, 7);
  EXPECT_EQ(thread.thread, 2);
  ASSERT_EQ(thread.times.size(), 1);
  EXPECT_EQ(pathOf(profile, thread.times[0].node), (Names{"/a", "/b"}));
  EXPECT_EQ(profile.paths->regions.at(thread.times[0].region.value()), "r");
  EXPECT_DOUBLE_EQ(thread.times[0].user, 0.001);
  EXPECT_DOUBLE_EQ(thread.times[0].blocked, 0.001);
  EXPECT_EQ(thread.historyTimes, (std::vector{10e-9, 30e-9}));
}

TEST_F(SamplesTest, ShowsTheProbeAsALeafButNotAsACaller) {
  SampleWriter writer;
  create(writer);
  ThreadHistory history(0);
  writer.add(history, framesIn(writer, {"/a", "/lib/libridgeline.so", "/b"}), {.time = 1, .user = 1});
  writer.add(history, framesIn(writer, {"/a", "/lib/libridgeline.so"}), {.time = 2, .user = 1});
  const Profile profile = read();
  std::vector<Names> paths;
  for (const PathTime& time : profile.paths->threads.at(0).times) paths.push_back(pathOf(profile, time.node));
  std::ranges::sort(paths);
  EXPECT_EQ(paths, (std::vector<Names>{{"/a", "/b"}, {"/a", "/lib/libridgeline.so"}}));
}

TEST_F(SamplesTest, GivesEachInstructionTheSamplesThatItsTimeIsWorth) {
  SampleWriter writer;
  create(writer);
  ThreadHistory history(0);
  for (int count = 0; count < 8; ++count) writer.add(history, framesIn(writer, {"/fine"}), {.user = millisecond});
  for (int count = 0; count < 2; ++count) writer.add(history, framesIn(writer, {"/coarse"}), {.user = 4 * millisecond});
  writer.add(history, framesIn(writer, {"/faults"}), {.kernel = 8 * millisecond});
  const Profile profile = read();
  ASSERT_EQ(profile.functions.size(), 3);
  for (const symbols::FunctionCost& function : profile.functions) EXPECT_EQ(function.cost.samples, 5);
  EXPECT_DOUBLE_EQ(profile.samplePeriod, 0.0016);
}

TEST_F(SamplesTest, ChargesTheDeepestKnownCallerOnceTheFileIsFull) {
  constexpr std::size_t limit = 200'000;
  constexpr std::uint32_t samples = 20'000;
  SampleWriter writer(limit);
  create(writer);
  ThreadHistory history(0);
  std::vector<SampledFrame> frames = framesIn(writer, {"/a", "/b"});
  for (frames[0].position = 0; frames[0].position < samples; ++frames[0].position) {
    writer.add(history, frames, {.time = 1, .user = 1});
  }
  EXPECT_LE(writer.header().used, limit);
  const Profile profile = read();
  const std::vector<PathTime>& times = profile.paths->threads.at(0).times;
  ASSERT_EQ(times.size(), 2);
  EXPECT_EQ(pathOf(profile, times[0].node), Names{"/a"});
  EXPECT_EQ(times[0].samples + times[1].samples, samples);
  EXPECT_EQ(profile.lostSamples, 0);
}

TEST_F(SamplesTest, ThinsALongHistoryEvenly) {
  constexpr std::uint64_t samples = 100'000;
  SampleWriter writer;
  create(writer);
  ThreadHistory history(0);
  const std::vector<SampledFrame> frames = framesIn(writer, {"/a"});
  for (std::uint64_t index = 0; index < samples; ++index) writer.add(history, frames, {.time = 1 + index, .user = 1});
  EXPECT_LT(writer.header().used, 100'000);
  const std::vector<double> times = read().paths->threads.at(0).historyTimes;
  ASSERT_EQ(times.size(), samples / 32);
  for (std::size_t index = 0; index < times.size(); ++index) {
    ASSERT_DOUBLE_EQ(times[index], static_cast<double>(1 + (32 * index)) / 1e9);
  }
}

TEST_F(SamplesTest, AccountsForEverySampleOfThreadsThatWriteTogether) {
  constexpr std::uint32_t threadCount = 4;
  constexpr std::uint32_t samples = 3000;
  SampleWriter writer;
  create(writer);
  const std::vector<SampledFrame> frames = framesIn(writer, {"/a", "/b"});
  {
    std::vector<std::jthread> threads;
    threads.reserve(threadCount);
    for (std::uint32_t thread = 0; thread < threadCount; ++thread) {
      threads.emplace_back([&writer, own = frames, history = ThreadHistory(thread)]() mutable {
        for (own[0].position = 0; own[0].position < samples; ++own[0].position) writer.add(history, own, {.user = 1});
      });
    }
  }
  const Profile profile = read();
  std::uint64_t found = profile.lostSamples;
  for (const SampledThread& thread : profile.paths->threads) {
    for (const PathTime& time : thread.times) found += time.samples;
  }
  EXPECT_EQ(found, threadCount * samples);
}

TEST_F(SamplesTest, NamesAFailureOnlyIfNothingWasSampled) {
  EXPECT_FALSE(read().obstacle);
  SampleWriter failed;
  create(failed);
  failed.header().failure = protocol::SamplingFailure::timer;
  failed.header().error = EAGAIN;
  failed.header().lost = 5;
  EXPECT_EQ(read().obstacle.value().remedy, "Raise `ulimit -i`.");
  SampleWriter writer;
  create(writer, 8);
  ThreadHistory history(0);
  writer.add(history, framesIn(writer, {"/a"}), {.user = 1});
  EXPECT_FALSE(read().obstacle);
  EXPECT_EQ(read().lostSamples, 5);
}

TEST_F(SamplesTest, TellsADamagedFileFromOneThatHadNoRoom) {
  leave("");
  EXPECT_EQ(read().obstacle.value().reason, "The samples could not be stored.");
  leave(std::string(100, 'x'));
  EXPECT_EQ(read().obstacle.value().reason, "A process's samples are damaged.");
}

using Positions = std::vector<std::uint32_t>;

Positions shortened(const Positions& positions) {
  std::vector<SampledFrame> frames;
  for (const std::uint32_t position : positions) frames.push_back({0, position});
  Positions kept;
  for (const SampledFrame& frame : probe::shortenRecursion(frames)) kept.push_back(frame.position);
  return kept;
}

TEST(Recursion, KeepsEveryDistinctCallAndTheInnermostFrames) {
  EXPECT_EQ(shortened({1, 2, 2, 2, 3}), (Positions{1, 2, 2, 2, 3}));
  EXPECT_EQ(shortened({1, 2, 2, 2, 2, 7, 2, 2, 2, 2, 2, 3}), (Positions{1, 2, 2, 7, 2, 2, 2, 3}));
}

TEST(Recursion, KeepsBothEndsOfAPathThatIsStillTooLong) {
  Positions positions(1000);
  std::iota(positions.begin(), positions.end(), 0);
  const Positions kept = shortened(positions);
  positions.erase(positions.begin() + 128, positions.end() - 128);
  EXPECT_EQ(kept, positions);
}

}  // namespace
}  // namespace ridgeline::recording
