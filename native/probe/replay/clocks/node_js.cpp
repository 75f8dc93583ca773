#include "probe/replay/clocks/node_js.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <span>

namespace ridgeline::probe {
namespace {

struct Range {
  std::uintptr_t begin = 0;
  std::uintptr_t size = 0;

  [[nodiscard]] bool contains(std::uintptr_t address) const { return address - begin < size; }
};

/// `process.hrtime` ends in one of these, which call libuv's `uv_hrtime`.
constexpr auto scriptClockSymbols = std::to_array({
    "_ZN4node7process11BindingData10NumberImplEPS1_",
    "_ZN4node7process11BindingData10BigIntImplEPS1_",
    "_ZN4node7process11BindingData10SlowNumberERKN2v820FunctionCallbackInfoINS2_5ValueEEE",
    "_ZN4node7process11BindingData10SlowBigIntERKN2v820FunctionCallbackInfoINS2_5ValueEEE",
    "_ZN4node7process11BindingData10FastNumberEN2v85LocalINS2_5ValueEEE",
    "_ZN4node7process11BindingData10FastBigIntEN2v85LocalINS2_5ValueEEE",
});

/// Empty in any other program.
constinit Range nodeCode;
constinit std::array<Range, scriptClockSymbols.size()> scriptClocks;
/// The origin of `performance.now`.
constinit const std::uint64_t* processStart = nullptr;

int findSegment(dl_phdr_info* module, std::size_t /*size*/, void* function) {
  for (const auto& segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    const Range range{module->dlpi_addr + segment.p_vaddr, segment.p_memsz};
    if (segment.p_type == PT_LOAD && range.contains(reinterpret_cast<std::uintptr_t>(function))) nodeCode = range;
  }
  return 0;
}

Range rangeOf(const char* name) {
  void* function = dlsym(RTLD_DEFAULT, name);
  Dl_info info{};
  void* symbol = nullptr;
  if (function == nullptr || dladdr1(function, &info, &symbol, RTLD_DL_SYMENT) == 0 || symbol == nullptr) return {};
  return {reinterpret_cast<std::uintptr_t>(function), static_cast<const ElfW(Sym)*>(symbol)->st_size};
}

/// A weak reference costs other programs no look-up by name.
extern "C" [[gnu::weak, gnu::visibility("default")]] void registerAddon(void*) __asm__("napi_module_register");

[[gnu::constructor]] void findNode() {
  if (registerAddon == nullptr) return;
  dl_iterate_phdr(findSegment, reinterpret_cast<void*>(registerAddon));
  std::ranges::transform(scriptClockSymbols, scriptClocks.begin(), rangeOf);
  processStart =
      static_cast<const std::uint64_t*>(dlsym(RTLD_DEFAULT, "_ZN4node11performance25performance_process_startE"));
  dlerror();
}

/// On x86-64 and AArch64, a frame pointer points at the caller's, which the return address follows.
struct Frame {
  const Frame* outer;
  std::uintptr_t returnAddress;
};

/// Node.js is built with frame pointers. If it was not, the register holds something else, which is not followed.
[[gnu::no_sanitize("address")]] std::uintptr_t callerOfCaller(const Frame* frame) {
  constexpr std::uintptr_t largestFrame = 256;
  const Range near{reinterpret_cast<std::uintptr_t>(frame), largestFrame};
  return near.contains(reinterpret_cast<std::uintptr_t>(frame->outer)) ? frame->outer->returnAddress : 0;
}

/// The functions behind `performance.now` have no symbols, but only they use its origin just after reading the clock.
/// This looks for that operand as x86-64 encodes it, relative to the end of its instruction.
bool subtractsProcessStart(std::uintptr_t code) {
  constexpr std::uintptr_t reach = 32;
  // The read that sets the origin has the same operand.
  if (processStart == nullptr || *processStart == 0) return false;
  if (!nodeCode.contains(code) || !nodeCode.contains(code + reach)) return false;
  for (std::uintptr_t end = code + sizeof(std::int32_t); end <= code + reach; ++end) {
    std::int32_t offset = 0;
    __builtin_memcpy(&offset, reinterpret_cast<const void*>(end - sizeof offset), sizeof offset);
    if (end + static_cast<std::uintptr_t>(offset) == reinterpret_cast<std::uintptr_t>(processStart)) return true;
  }
  return false;
}

}  // namespace

bool isNodeCode(const void* address) { return nodeCode.contains(reinterpret_cast<std::uintptr_t>(address)); }

std::optional<ScriptClock> scriptClockOf(Clock clock, const void* frame) {
  // V8 takes `Date.now` from gettimeofday, and times its own work with the monotonic clock.
  if (clock == Clock::timeOfDay) return ScriptClock{clock};
  const std::uintptr_t outer = frame != nullptr ? callerOfCaller(static_cast<const Frame*>(frame)) : 0;
  if (std::ranges::any_of(scriptClocks, [outer](const Range& range) { return range.contains(outer); })) {
    return ScriptClock{clock};
  }
  if (subtractsProcessStart(outer)) return ScriptClock{Clock::nodePerformance, *processStart};
  return std::nullopt;
}

}  // namespace ridgeline::probe
