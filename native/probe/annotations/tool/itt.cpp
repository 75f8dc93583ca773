// An ITT collector that takes tasks and nothing else. Each module that uses ITT hands over its list of function
// pointers. All others are set as they would be without a collector, so the module skips the work of calling them.
#include <pthread.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "probe/annotations/ranges.hpp"
#include "probe/annotations/tool/strings.hpp"

namespace ridgeline::probe {
namespace {

/// `__itt_id`.
using Id = std::array<std::uint64_t, 3>;

/// `__itt_api_info`. The list ends with an entry that has no name.
struct Entry {
  const char* name;
  void** pointer;
  void* initialiser;
  void* withoutCollector;
  int group;
};

/// The start of `__itt_global`.
struct Module {
  std::array<std::uint64_t, 7> magicVersionAndState;
  pthread_mutex_t mutex;
  std::array<void*, 3> libraryHandlerAndPath;
  const Entry* entries;
  std::array<void*, 2> nextAndThreads;
  /// Those that the module made before it loaded the collector.
  DomainHandle* domains;
};

/// These libraries report their inner workings as tasks, and may be linked into a module of the program's own.
int flagsOf(const char* domain) {
  constexpr auto ofLibraries = std::to_array<std::string_view>({"tbb", "dnnl", "mkl", "MKL", "OMP ", "ov::", "oneCCL"});
  const auto isOf = [domain](std::string_view prefix) { return std::string_view(domain).starts_with(prefix); };
  return domain == nullptr || std::ranges::any_of(ofLibraries, isOf) ? 0 : 1;
}

DomainHandle* createDomain(const char* name) { return domainHandleOf(name, flagsOf(name)); }

void beginTask(const DomainHandle* domain, Id /*task*/, Id /*parent*/, const StringHandle* name) {
  ridgeline_push_range(reinterpret_cast<std::uintptr_t>(domain), name != nullptr ? name->text : nullptr,
                       __builtin_return_address(0));
}

/// A task that is named after a function is not measured, but its end must not close another.
void beginNamelessTask(const DomainHandle* domain, Id /*task*/, Id /*parent*/, const void* /*function*/) {
  ridgeline_push_range(reinterpret_cast<std::uintptr_t>(domain), nullptr, nullptr);
}

void endTask(const DomainHandle* domain) { ridgeline_pop_range(reinterpret_cast<std::uintptr_t>(domain)); }

void* functionFor(const Entry& entry) {
  const std::string_view name = entry.name;
  if (name == "__itt_domain_create") return reinterpret_cast<void*>(createDomain);
  if (name == "__itt_string_handle_create") return reinterpret_cast<void*>(stringHandleOf);
  if (name == "__itt_task_begin") return reinterpret_cast<void*>(beginTask);
  if (name == "__itt_task_begin_fn") return reinterpret_cast<void*>(beginNamelessTask);
  if (name == "__itt_task_end") return reinterpret_cast<void*>(endTask);
  return entry.withoutCollector;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming, bugprone-reserved-identifier): ITT looks for this name.
RIDGELINE_EXPORT void __itt_api_init(const Module* module, int /*groups*/) {
  for (const Entry* entry = module->entries; entry->name != nullptr; ++entry) *entry->pointer = functionFor(*entry);
  for (DomainHandle* domain = module->domains; domain != nullptr; domain = domain->next) {
    if (flagsOf(domain->name) == 0) domain->flags = 0;
  }
}

}  // namespace ridgeline::probe
