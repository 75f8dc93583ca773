#include "probe/sampling/call_path.hpp"

#include "probe/python/sampled_stack.hpp"
#include "probe/sampling/memory.hpp"
#include "probe/sampling/recursion.hpp"

namespace ridgeline::probe {
namespace {

using Need = ModuleTable::Need;

/// The unwinder reads this part directly, and searches it for the callers of code that has no tables. The thread may be
/// on a coroutine's stack, so only the kernel can tell how far it goes.
unwind::Stack topOfStack(std::uintptr_t pointer, std::uintptr_t stackEnd) {
  constexpr std::uintptr_t redZone = 128;
  constexpr std::uintptr_t mostBytes = 16384;
  const std::uintptr_t begin = isReadable(pointer - redZone) ? pointer - redZone : pointer;
  const std::uintptr_t limit = stackEnd - pointer < mostBytes ? stackEnd : pointer + mostBytes;
  std::uintptr_t end = pointer;
  while (end < limit && isReadable(end)) end = std::min(limit, (end | (smallestPage - 1)) + 1);
  return {begin, {reinterpret_cast<const std::byte*>(begin), end - begin}};
}

struct Search {
  const ModuleTable& modules;
  bool hasMissed = false;
};

bool findCode(void* context, std::uint64_t address, unwind::Tables& tables) {
  auto& search = *static_cast<Search*>(context);
  const std::optional<CodeMapping> mapping = search.modules.find(address);
  if (mapping) tables.header = mapping->tables;
  search.hasMissed = search.hasMissed || !mapping;
  return mapping.has_value();
}

bool readMemory(void* /*context*/, std::uint64_t address, void* bytes, std::size_t size) {
  return readSafely(address, bytes, size);
}

}  // namespace

std::optional<Need> PathFinder::unwind(const ucontext_t& context, std::uintptr_t stackEnd, const ModuleTable& modules,
                                       std::uint32_t noFile) {
  if (const std::uint64_t version = modules.version(); version != version_) {
    if (version_ != 0) {
      for (unwind::CachedRule& rule : rules_) rule.address = 0;
    }
    version_ = version;
  }
  const unwind::Registers registers(context);
  Search search{modules};
  const unwind::Path path = unwind::walk(registers, topOfStack(registers[unwind::stackPointer], stackEnd),
                                         {&search, findCode, readMemory}, rules_, addresses_);
  std::optional<Need> need;
  if (search.hasMissed || !path.isComplete) need = Need::possible;
  std::optional<CodeMapping> mapping;
  for (depth_ = 0; depth_ < path.depth; ++depth_) {
    const std::uint64_t address = addresses_[depth_];
    if (!mapping || address < mapping->begin || address >= mapping->end) {
      mapping = modules.find(address);
      if (mapping && !mapping->isCurrent()) mapping.reset();
    }
    if (!mapping) {
      need = Need::certain;
    } else if (mapping->header == 0 && !need) {
      // A library may have been loaded where such code was.
      need = Need::possible;
    }
    // Nothing could tell the instructions of code without a file apart later.
    frames_[depth_] = mapping && mapping->path != noFile
                          ? protocol::SampledFrame{mapping->path, static_cast<std::uint32_t>(address - mapping->begin +
                                                                                             mapping->offset)}
                          : protocol::SampledFrame{noFile};
  }
  return need;
}

PathFinder::Path PathFinder::find(const ucontext_t& context, std::uintptr_t stackEnd, ModuleTable& modules,
                                  protocol::SampleWriter& writer) {
  forgetReadablePages();
  if (modules.version() == 0) modules.refresh(Need::certain, writer);
  if (modules.version() == 0) return {};
  const std::uint32_t noFile = writer.text({});
  if (const std::optional<Need> need = unwind(context, stackEnd, modules, noFile)) {
    modules.refresh(*need, writer);
    if (modules.version() != version_) unwind(context, stackEnd, modules, noFile);
  }
  const std::size_t merged = python::mergeScriptFrames(writer, std::span(addresses_.data(), depth_), frames_);
  return {shortenRecursion(std::span(frames_.data(), merged)), depth_};
}

}  // namespace ridgeline::probe
