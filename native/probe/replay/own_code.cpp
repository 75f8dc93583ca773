#include "probe/replay/own_code.hpp"

#include <link.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <string_view>

namespace ridgeline::probe {
namespace {

/// How often these read the clock depends on how long they wait. Python's, C++'s and Fortran's libraries are not among
/// them: they read it when the program asks.
constexpr auto runtimeNames = std::to_array<std::string_view>({
    "libridgeline", "ld-",         "libc.",       "libpthread", "libgomp",  "libomp",    "libiomp",     "libnvomp",
    "libtbb",       "libmpi",      "libopen-",    "libpmi",     "libprrte", "libevent",  "libucm",      "libucp",
    "libucs",       "libuct",      "libfabric",   "libpsm",     "libcuda",  "libamdhip", "libhsa",      "libopenblas",
    "libjemalloc",  "libtcmalloc", "libmimalloc", "libasan",    "libtsan",  "liblsan",   "libclang_rt",
});

struct Range {
  std::uintptr_t begin;
  std::uintptr_t end;
};

std::array<Range, 512> ranges;
std::atomic<std::size_t> rangeCount = 0;
std::atomic<bool> claimed = false;

int addModule(dl_phdr_info* module, std::size_t /*size*/, void* /*data*/) {
  std::string_view name(module->dlpi_name);
  name.remove_prefix(name.rfind('/') + 1);
  if (std::ranges::any_of(runtimeNames, [name](std::string_view each) { return name.starts_with(each); })) return 0;
  for (const auto& segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    if (segment.p_type != PT_LOAD || (segment.p_flags & PF_X) == 0 || rangeCount == ranges.size()) continue;
    const std::uintptr_t begin = module->dlpi_addr + segment.p_vaddr;
    ranges[rangeCount] = {begin, begin + segment.p_memsz};
    ++rangeCount;
  }
  return 0;
}

}  // namespace

bool isOwnCode(const void* address) {
  if (!claimed.load(std::memory_order_relaxed) && !claimed.exchange(true)) dl_iterate_phdr(addModule, nullptr);
  const auto word = reinterpret_cast<std::uintptr_t>(address);
  return std::ranges::any_of(std::span(ranges.data(), rangeCount),
                             [word](const Range& range) { return range.begin <= word && word < range.end; });
}

}  // namespace ridgeline::probe
