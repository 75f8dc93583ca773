// The functions here are AArch64 code on any host, because its branches are simple to write down.
#include "backend/loops/loop_forest.hpp"

#include <gtest/gtest.h>

#include "base/bytes.hpp"

namespace ridgeline::loops {
namespace {

constexpr std::uint64_t start = 0x1000;
constexpr std::uint64_t abortAddress = start + std::uint64_t{4} * 100;

constexpr std::uint32_t add = 0x91000400;
constexpr std::uint32_t ret = 0xd65f03c0;
constexpr std::uint32_t br = 0xd61f0020;

// Distances are in instructions.
constexpr std::uint32_t b(int distance) { return 0x14000000 | (static_cast<std::uint32_t>(distance) & 0x3ffffff); }
constexpr std::uint32_t bl(int distance) { return 0x80000000 | b(distance); }
constexpr std::uint32_t bne(int distance) { return 0x54000001 | (static_cast<std::uint32_t>(distance) & 0x7ffff) << 5; }
constexpr std::uint32_t cbz(int distance) { return 0xb4000000 | (static_cast<std::uint32_t>(distance) & 0x7ffff) << 5; }
constexpr std::uint32_t tbz(int distance) { return 0x36000000 | (static_cast<std::uint32_t>(distance) & 0x3fff) << 5; }

Code codeOf(const std::vector<std::uint32_t>& words) {
  Code code{start, {}};
  for (const std::uint32_t word : words) code.bytes += bytesOf(word);
  return code;
}

/// For each instruction, the number of loops round it.
std::string depthsIn(const std::vector<std::uint32_t>& words) {
  const FlowGraph graph = buildFlowGraph(
      codeOf(words), {.read = {}, .returns = [](std::uint64_t target) { return target != abortAddress; }});
  const LoopForest forest = findLoops(graph);
  std::string depths(words.size(), '0');
  for (std::uint32_t index = 0; index < words.size(); ++index) {
    for (auto loop = forest.loopOfBlock[graph.blockOf(index)]; loop; loop = forest.loops[*loop].parent) ++depths[index];
  }
  return depths;
}

TEST(LoopForest, NestsLoopsWhateverBranchClosesThem) {
  EXPECT_EQ(depthsIn({add, add, add, add, tbz(-1), cbz(-3), bne(-5), ret}), "01233210");
}

TEST(LoopForest, TellsApartTwoLoopsWithOneHeader) {
  EXPECT_EQ(depthsIn({add, add, bne(-1), add, bne(-3), ret}), "022110");
}

TEST(LoopForest, TakesACycleWithTwoEntriesForOneLoop) {
  EXPECT_EQ(depthsIn({cbz(2), add, add, bne(-2), ret}), "01110");
}

TEST(LoopForest, ClosesNoLoopThroughACallThatNeverReturns) {
  EXPECT_EQ(depthsIn({cbz(5), add, bne(2), ret, bl(96), add, b(-5)}), "0000000");
  EXPECT_EQ(depthsIn({cbz(5), add, bne(2), ret, bl(50), add, b(-5)}), "0110111");
}

TEST(LoopForest, KeepsTheCasesOfASwitchInTheirLoop) {
  EXPECT_EQ(depthsIn({cbz(6), br, add, b(-3), add, b(-5), ret}), "1111110");
}

TEST(LoopForest, LetsBranchesLeaveTheFunction) { EXPECT_EQ(depthsIn({add, cbz(500), bne(-2), b(-500)}), "1110"); }

TEST(Stubs, NameTheSlotThatTheyJumpThrough) {
  // adrp x16, 0x20000; ldr x17, [x16, 24]; add x16, x16, 24; br x17
  const std::vector<Stub> stubs = stubsIn(codeOf({0xf00000f0, 0xf9400e11, 0x91006210, 0xd61f0220}));
  ASSERT_EQ(stubs.size(), 1);
  EXPECT_EQ(stubs[0].slot, 0x20018);
}

}  // namespace
}  // namespace ridgeline::loops
