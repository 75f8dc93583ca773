// Unwinds real stacks of this process from a signal handler, and compares the frames with the return addresses that the
// functions have noted themselves.
#include "unwind/unwind.hpp"

#include <gtest/gtest.h>
#include <link.h>
#include <pthread.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <thread>

#include "subjects.hpp"
#include "unwind/eh_frame.hpp"

namespace ridgeline::unwind {
namespace {

struct Segment {
  AddressRange range;
  bool isCode = false;
  Tables tables;
};

struct Options {
  bool knowsOnlyPcAndSp = false;
  bool usesOwnIndex = false;
  std::size_t stackBytes = SIZE_MAX;
  bool readsRestOfStack = false;
  std::size_t mostFrames = 128;
};

class Unwinding : public testing::Test {
 protected:
  void SetUp() override {
    current = this;
    segments.emplace_back();
    dl_iterate_phdr([](dl_phdr_info* module, std::size_t, void*) { return current->addModule(*module), 0; }, nullptr);
  }

  /// Runs the chain, and unwinds where it traps.
  void run(const std::vector<Subject>& subjects, const Options& chosen = {}) {
    options = chosen;
    if (options.usesOwnIndex) replaceHeadersByIndexes();
    pthread_attr_t attributes;
    void* bottom = nullptr;
    std::size_t size = 0;
    pthread_getattr_np(pthread_self(), &attributes);
    pthread_attr_getstack(&attributes, &bottom, &size);
    pthread_attr_destroy(&attributes);
    stackTop = reinterpret_cast<std::uint64_t>(bottom) + size;
    // The handler may make this the stack.
    segments.emplace_back();
    frames.assign(options.mostFrames, 0);
    struct sigaction action = {};
    action.sa_flags = SA_SIGINFO;
    action.sa_sigaction = onTrap;
    sigaction(SIGILL, &action, nullptr);
    Chain chain{subjects};
    plainFrame(chain);
    frames.resize(path.depth);
    callers.assign(chain.callers.rbegin(), chain.callers.rend());
  }

  /// The first frame is the trap and the second is its caller, which the subjects cannot note.
  void expectExactCallers() {
    EXPECT_TRUE(path.isComplete);
    ASSERT_GE(frames.size(), callers.size() + 2);
    EXPECT_EQ(std::vector(frames.begin() + 2, frames.begin() + 2 + std::ssize(callers)), callers);
  }

  void expectCallersAmongOthers() {
    EXPECT_TRUE(path.isComplete);
    std::erase_if(frames, [&](std::uint64_t frame) { return std::ranges::count(callers, frame) == 0; });
    // The caller of the trap stands at the same call as other plain frames do.
    ASSERT_GE(frames.size(), callers.size());
    EXPECT_EQ(std::vector(frames.end() - std::ssize(callers), frames.end()), callers);
  }

  Path path;
  std::vector<std::uint64_t> frames;
  std::vector<std::uint64_t> callers;
  int reads = 0;

 private:
  void addModule(const dl_phdr_info& module) {
    const std::span headers(module.dlpi_phdr, module.dlpi_phnum);
    Tables tables;
    for (const auto& header : headers)
      if (header.p_type == PT_GNU_EH_FRAME) tables.header = module.dlpi_addr + header.p_vaddr;
    for (const auto& header : headers) {
      const std::uint64_t start = module.dlpi_addr + header.p_vaddr;
      if (header.p_type == PT_LOAD)
        segments.push_back({{start, start + header.p_memsz}, (header.p_flags & PF_X) != 0, tables});
    }
  }

  void replaceHeadersByIndexes() {
    for (Segment& segment : segments) {
      if (!segment.isCode || segment.tables.header == 0) continue;
      // The header has the distance to .eh_frame at its byte 4, and the number of functions at byte 8.
      std::array<std::int32_t, 3> fields{};
      read(this, segment.tables.header, fields.data(), sizeof fields);
      const std::uint64_t start = segment.tables.header + 4 + static_cast<std::uint64_t>(fields[1]);
      std::vector<IndexEntry>& index = indexes.emplace_back(fields[2]);
      EXPECT_EQ(listFunctions(space, {start, segmentAt(start)->range.end}, index), index.size());
      std::ranges::sort(index, {}, &IndexEntry::function);
      segment.tables = {.frames = start, .index = index};
    }
  }

  const Segment* segmentAt(std::uint64_t address) const {
    for (const Segment& segment : segments)
      if (segment.range.start <= address && address < segment.range.end) return &segment;
    return nullptr;
  }

  static bool findCode(void*, std::uint64_t address, Tables& tables) {
    const Segment* segment = current->segmentAt(address);
    if (segment != nullptr) tables = segment->tables;
    return segment != nullptr && segment->isCode;
  }

  __attribute__((no_sanitize("address"))) static bool read(void*, std::uint64_t address, void* bytes,
                                                           std::size_t size) {
    ++current->reads;
    const Segment* segment = current->segmentAt(address);
    if (segment == nullptr || size > segment->range.end - address) return false;
    for (std::size_t index = 0; index < size; ++index)
      static_cast<char*>(bytes)[index] = reinterpret_cast<const volatile char*>(address)[index];
    return true;
  }

  static void onTrap(int, siginfo_t*, void* context) {
    current->sample(*static_cast<ucontext_t*>(context), reinterpret_cast<std::uint64_t>(__builtin_return_address(0)));
  }

  void sample(ucontext_t& context, std::uint64_t signalReturn) {
    // Under qemu-user, the code that returns from a handler is in no module.
    if (segmentAt(signalReturn) == nullptr) segments.front() = {{signalReturn - 4, signalReturn + 8}, true, {}};
    const Registers all(context);
    const std::uint64_t sp = all[stackPointer];
    const Stack stack{sp, {reinterpret_cast<const std::byte*>(sp), std::min(stackTop - sp, options.stackBytes)}};
    if (options.readsRestOfStack) segments.back().range = {sp, stackTop};
    reads = 0;
    path = walk(options.knowsOnlyPcAndSp ? Registers(all.pc, sp) : all, stack, space, cache, frames);
#ifdef __x86_64__
    context.uc_mcontext.gregs[REG_RIP] += trapBytes;
#else
    context.uc_mcontext.pc += trapBytes;
#endif
  }

 protected:
  static inline Unwinding* current = nullptr;
  AddressSpace space{nullptr, findCode, read};
  std::vector<Segment> segments;
  std::vector<std::vector<IndexEntry>> indexes;
  std::vector<CachedRule> cache = std::vector<CachedRule>(4096);
  Options options;
  std::uint64_t stackTop = 0;
};

TEST_F(Unwinding, FindsEveryCallerOfOptimisedCode) {
  run({plainFrame, variableFrame, realignedFrame, plainFrame, realignedFrame, variableFrame, plainFrame, trapInLeaf});
  expectExactCallers();
}

TEST_F(Unwinding, ReachesTheStartOfAThread) {
  std::thread([&] { run({variableFrame, plainFrame, trapInLeaf}); }).join();
  expectExactCallers();
}

TEST_F(Unwinding, CrossesLibc) {
  run({realignedFrame, throughLibc, variableFrame, trapInLeaf});
  expectCallersAmongOthers();
}

TEST_F(Unwinding, CrossesASignalFrame) {
  run({variableFrame, throughSignalHandler, realignedFrame, trapInLeaf});
  expectCallersAmongOthers();
}

TEST_F(Unwinding, UsesAnIndexWhereThereIsNoHeader) {
  run({variableFrame, plainFrame, trapInLeaf}, {.usesOwnIndex = true});
  expectExactCallers();
}

TEST_F(Unwinding, FindsTheCallersOfAssemblyWithoutTables) {
  run({variableFrame, plainFrame, plainFrame, trapWithoutTables});
  expectExactCallers();
}

TEST_F(Unwinding, FindsTheCallersOfAssemblyWithWrongTables) {
  run({variableFrame, plainFrame, plainFrame, trapWithWrongTables});
  expectExactCallers();
}

TEST_F(Unwinding, FindsThemBeyondThePartOfTheStackThatItWasGiven) {
  run({variableFrame, plainFrame, plainFrame, trapWithWrongTables}, {.stackBytes = 64, .readsRestOfStack = true});
  expectExactCallers();
}

TEST_F(Unwinding, NeedsOnlyTheProgramCounterAndTheStackPointer) {
  run({plainFrame, variableFrame, variableFrame, trapInLeaf}, {.knowsOnlyPcAndSp = true});
  expectCallersAmongOthers();
}

TEST_F(Unwinding, SaysThatAPathIsCutOff) {
  run({plainFrame, plainFrame, plainFrame, trapInLeaf}, {.mostFrames = 3});
  EXPECT_FALSE(path.isComplete);
  ASSERT_EQ(frames.size(), 3U);
  EXPECT_EQ(frames[2], callers[0]);

  run({plainFrame, variableFrame, plainFrame, trapInLeaf}, {.stackBytes = 128});
  EXPECT_FALSE(path.isComplete);
  ASSERT_GE(frames.size(), 3U);
  EXPECT_EQ(frames[2], callers[0]);
}

TEST_F(Unwinding, ReadsNoTablesForAPathThatItHasSeen) {
  std::vector<int> readsOfEachRound;
  while (readsOfEachRound.size() < 2) {
    run({variableFrame, realignedFrame, plainFrame, trapInLeaf});
    readsOfEachRound.push_back(reads);
  }
  EXPECT_GT(readsOfEachRound[0], 0);
  EXPECT_EQ(readsOfEachRound[1], 0);
}

}  // namespace
}  // namespace ridgeline::unwind
