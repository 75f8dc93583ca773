#include "probe/journal/sites.hpp"

#include <execinfo.h>
#include <link.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <mutex>

#include "probe/process.hpp"
#include "protocol/annotations.hpp"

namespace ridgeline::probe {
namespace {

/// Recursion makes a new depth, and so a new site, at every level.
constexpr std::size_t maxSitesForStacks = 256;
constexpr std::size_t mostFramesOfMarker = 6;

struct Search {
  std::uintptr_t address = 0;
  std::uintptr_t base = 0;
  const char* path = nullptr;
};

int matchModule(dl_phdr_info* module, std::size_t /*size*/, void* data) {
  auto& search = *static_cast<Search*>(data);
  for (const auto& segment : std::span(module->dlpi_phdr, module->dlpi_phnum)) {
    if (segment.p_type == PT_LOAD && search.address - module->dlpi_addr - segment.p_vaddr < segment.p_memsz) {
      search.base = module->dlpi_addr;
      search.path = module->dlpi_name[0] != '\0' ? module->dlpi_name : "/proc/self/exe";
      return 1;
    }
  }
  return 0;
}

std::uintptr_t baseOf(const void* address) {
  Search search{.address = reinterpret_cast<std::uintptr_t>(address)};
  dl_iterate_phdr(matchModule, &search);
  return search.base;
}

}  // namespace

void Sites::note(Region& region, protocol::Edge edge, Origin origin, std::uint64_t hash) {
  if (origin.place == nullptr) return;
  const bool isMacro = origin.line > 0;
  if (isMacro && learn(region, hashSite(origin, edge, 0))) {
    const auto* file = static_cast<const char*>(origin.place);
    process_.journal().append(protocol::SiteRecord{.region = region.id, .edge = edge, .line = origin.line},
                              {file, strnlen(file, PATH_MAX)}, 1);
  }
  // Unwinding would be counted as the program's work, and the timed pass has these sites anyway.
  if (process_.plan().pass == protocol::Pass::counting || region.sites.size() >= maxSitesForStacks) return;
  if ((!isMacro || edge == protocol::Edge::start) && learn(region, hash)) {
    writeStack(region, edge, isMacro ? nullptr : origin.place);
  }
}

bool Sites::learn(Region& region, std::uint64_t hash) {
  if (region.sites.find(hash) != nullptr) return false;
  const std::lock_guard lock(mutex_);
  return region.sites.find(hash) == nullptr && process_.insert(region.sites, process_.make<KnownSite>(hash)) != nullptr;
}

/// Holds no lock of ours while it asks the loader, whose own lock a constructor with a marker in it would hold.
void Sites::writeStack(const Region& region, protocol::Edge edge, const void* returnAddress) {
  const KeepErrno keepErrno;
  protocol::StackRecord record{.region = region.id, .edge = edge, .isOfMacro = returnAddress == nullptr};
  // An annotation comes through the functions of its library, which are many in a build without inlining.
  const std::size_t mostFrames = protocol::isAnnotation(region.name) ? record.frames.size() : mostFramesOfMarker;
  const auto add = [&](const void* address) {
    if (record.frameCount == mostFrames) return;
    if (const auto frame = locate(address)) record.frames[record.frameCount++] = *frame;
  };
  if (returnAddress != nullptr) add(returnAddress);
  // The trace begins with the probe's own frames. Without libgcc_s it is empty, and the return address has to do.
  std::array<void*, 24> trace{};
  bool inProgram = false;
  for (const void* address : std::span(trace.data(), static_cast<std::size_t>(backtrace(trace.data(), trace.size())))) {
    inProgram = inProgram || (returnAddress == nullptr && baseOf(address) != baseOf(trace[0]));
    if (inProgram) add(address);
    inProgram = inProgram || address == returnAddress;
  }
  process_.journal().append(record);
}

void Sites::writeCrash(std::span<void* const> trace) {
  protocol::CrashRecord record;
  for (const void* address : trace) {
    if (record.frameCount == record.frames.size() || baseOf(address) == baseOf(trace.front())) continue;
    if (const auto frame = locate(address)) record.frames[record.frameCount++] = *frame;
  }
  process_.journal().append(record);
}

std::optional<protocol::Frame> Sites::locate(const void* address) {
  Search search{.address = reinterpret_cast<std::uintptr_t>(address)};
  if (dl_iterate_phdr(matchModule, &search) == 0) return std::nullopt;
  Name path{search.path};
  const std::uint64_t hash = hashName(path);

  const std::lock_guard lock(mutex_);
  const Module* module = modules_.find(hash);
  if (module == nullptr) {
    std::array<char, PATH_MAX> absolute{};
    if (realpath(search.path, absolute.data()) == nullptr) return std::nullopt;
    if (process_.journal().append(protocol::ModuleRecord{}, absolute.data(), 1) == nullptr) return std::nullopt;
    module = process_.insert(modules_, process_.make<Module>(hash, moduleCount_++));
    if (module == nullptr) return std::nullopt;
  }
  return protocol::Frame{module->id, search.address - search.base};
}

}  // namespace ridgeline::probe
