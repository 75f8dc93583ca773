#include "backend/symbols/marker_stack.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {
namespace {

constexpr auto openMpRuntimes = std::to_array<std::string_view>({"libgomp", "libomp.", "libomp-", "libiomp"});

std::string_view fileNameOf(const ReturnAddress& frame) {
  return std::string_view(frame.module).substr(frame.module.rfind('/') + 1);
}

bool isInOpenMp(const ReturnAddress& frame) {
  return std::ranges::any_of(openMpRuntimes, [&](auto name) { return fileNameOf(frame).starts_with(name); });
}

/// Fortran's names are in lower case.
bool callsMarker(const TailCall& jump, Marker marker) {
  return jump.site.callee.starts_with(marker.isStart ? "likwid_markerStart" : "likwid_markerStop") ||
         jump.site.callee.starts_with(marker.isStart ? "likwid_markerstart" : "likwid_markerstop");
}

/// A name ends with a zero in C, and comes with its length in Fortran.
bool passesName(const ElfFile& file, const TailCall& jump, std::string_view name) {
  const std::vector<std::uint64_t>& arguments = jump.site.constants;
  std::string bytes(name);
  if (std::ranges::find(arguments, name.size()) == arguments.end()) bytes += '\0';
  return std::ranges::any_of(arguments, [&](std::uint64_t address) { return file.holds(address, bytes); });
}

/// The block that `directive` begins did end in a jump, so it holds the first such jump below the directive.
Dwarf_Addr blockBelow(Unit& unit, const Site& directive) {
  Dwarf_Addr block = 0;
  std::int64_t nearest = INT64_MAX;
  for (const TailCall& jump : unit.outlinedTailCalls()) {
    // The outermost frame is a line of the block itself, whatever was inlined there.
    const std::vector<Frame> frames = unit.framesAt(jump.address);
    if (frames.empty() || *frames.back().file != directive.file) continue;
    if (frames.back().line < directive.line || frames.back().line >= nearest) continue;
    nearest = frames.back().line;
    block = jump.function;
  }
  return block;
}

/// The jumps by which the parallel block that began at `fork` can have reached the marker.
///
/// Clang gives the call that begins a block the directive's line. GCC gives it any line, but records the block's
/// address as an argument. Where it has kept that in a register, as in a loop, the region's name has to tell.
std::vector<TailCall> jumpsTo(Marker marker, Symboliser& symboliser, const ReturnAddress& fork) {
  Module& module = symboliser.module(fork.module);
  const std::vector<Site> lines = symboliser.callAt(fork.module, fork.address).sites;
  if (lines.empty()) return {};
  Unit& unit = *module.unitAt(fork.address - 1);
  const CallSite call = unit.callSiteAt(fork.address);
  const bool isClang = call.callee.empty() || call.callee.starts_with("__kmpc_fork");
  const std::vector<std::uint64_t> blocks = isClang ? std::vector{blockBelow(unit, lines[0])} : call.constants;

  std::vector<TailCall> jumps = unit.outlinedTailCalls();
  std::erase_if(jumps, [&](const TailCall& jump) { return std::ranges::find(blocks, jump.function) == blocks.end(); });
  // A jump to another function leads to a wrapper. That places a START, but a STOP may be far from it.
  const auto isMarker = [marker](const TailCall& jump) { return callsMarker(jump, marker); };
  if (!marker.isStart || std::ranges::any_of(jumps, isMarker)) std::erase_if(jumps, std::not_fn(isMarker));
  if (jumps.size() == 1) return jumps;

  jumps = unit.outlinedTailCalls();
  std::erase_if(
      jumps, [&](const TailCall& jump) { return !isMarker(jump) || !passesName(module.file(), jump, marker.region); });
  return jumps;
}

std::vector<Site> linesOf(Symboliser& symboliser, std::span<const ReturnAddress> frames) {
  std::vector<Site> lines;
  for (const ReturnAddress& frame : frames) {
    const std::vector<Site> sites = symboliser.callAt(frame.module, frame.address).sites;
    if (sites.empty()) break;
    lines.insert(lines.end(), sites.begin(), sites.end());
  }
  return lines;
}

/// Whether the call that returns there was to a function of the program's own, which then made a tail call.
bool callsWrapper(Symboliser& symboliser, const ReturnAddress& frame) {
  const std::string callee = symboliser.callAt(frame.module, frame.address).callee;
  return !callee.empty() && !callee.starts_with("likwid_") && !callee.starts_with("__kmpc_") &&
         callee.find("GOMP_") == std::string::npos;
}

}  // namespace

bool returnsIntoOpenMp(std::span<const ReturnAddress> frames) { return !frames.empty() && isInOpenMp(frames[0]); }

std::vector<std::vector<Site>> markerStacks(Symboliser& symboliser, std::span<const ReturnAddress> frames,
                                            Marker marker) {
  const bool endsBlock = returnsIntoOpenMp(frames);
  frames = {std::ranges::find_if_not(frames, isInOpenMp), frames.end()};
  const std::vector<Site> callers = linesOf(symboliser, frames);
  // Only the thread that began a block has the program beneath the runtime. The others have the probe there.
  if (callers.empty() || (endsBlock && fileNameOf(frames[0]).starts_with("libridgeline"))) return {};

  std::vector<std::vector<Site>> stacks;
  for (const TailCall& jump : endsBlock ? jumpsTo(marker, symboliser, frames[0]) : std::vector<TailCall>{}) {
    // An address is taken for one that follows its call.
    std::vector<Site> stack = symboliser.callAt(frames[0].module, jump.address + 1).sites;
    if (stack.empty()) continue;
    stack.insert(stack.end(), callers.begin(), callers.end());
    stacks.push_back(std::move(stack));
  }
  // The call of a wrapper places a START. A STOP that became a tail call may be far from where its function was called.
  const bool isPlacedByCaller = callsWrapper(symboliser, frames[0]) ? marker.isStart : !endsBlock;
  if (stacks.empty() && isPlacedByCaller) stacks.push_back(callers);
  return stacks;
}

}  // namespace ridgeline::symbols
