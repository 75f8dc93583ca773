#include "backend/symbols/places.hpp"

#include <algorithm>

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {
namespace {

/// An interpreter runs tens of thousands of places, of which nearly all do nothing that a report could show.
constexpr std::uint64_t partsOfWhole = 20'000;

bool hasShareOf(const Cost& part, const Cost& whole) {
  return !std::ranges::equal(part.counts.values, whole.counts.values,
                             [](std::uint64_t own, std::uint64_t all) { return own <= all / partsOfWhole; });
}

}  // namespace

std::uint32_t Places::indexOf(const std::string& path, std::uint64_t fileOffset) {
  Module& module = symboliser_.module(path);
  const std::optional<std::uint64_t> address = module.file().addressOf(fileOffset);
  MachineFunction function{.module = path, .name = {}};
  if (const Symbol* symbol = address ? module.functionAt(*address) : nullptr) {
    function.name = symbol->name;
    function.address = symbol->address;
  }
  std::vector<SourceFrame> frames;
  if (Unit* unit = address ? module.unitAt(*address) : nullptr) {
    for (const Frame& frame : unit->framesAt(*address)) {
      frames.push_back({{*frame.file, frame.line}, Unit::functionOf(frame)});
    }
  }
  return indexOf(std::move(function), std::move(frames));
}

std::uint32_t Places::indexOf(const SourceFrame& frame) {
  return indexOf({.module = frame.site.file, .name = frame.function, .isScript = true}, {frame});
}

std::uint32_t Places::indexOf(MachineFunction function, std::vector<SourceFrame> frames) {
  const auto [known, isNewFunction] =
      functions_.try_emplace({function.module, function.address, function.name}, table_.functions.size());
  if (isNewFunction) {
    function.name = demangle(function.name.c_str());
    table_.functions.push_back(std::move(function));
  }
  const auto [place, isNewPlace] = places_.try_emplace({known->second, frames}, table_.places.size());
  if (isNewPlace) table_.places.push_back({.function = known->second, .frames = std::move(frames)});
  return place->second;
}

void Places::add(const std::string& path, std::uint64_t fileOffset, const Cost& cost) {
  const std::uint32_t index = indexOf(path, fileOffset);
  Place& place = table_.places[index];
  place.cost += cost;
  MachineFunction& function = table_.functions[place.function];
  if (symboliser_.module(path).file().addressOf(fileOffset) == function.address) {
    function.entries += cost.counts[counting::Count::instructions];
  }
}

CodeTable Places::busiest() && {
  Cost whole;
  std::vector<Cost> costs(table_.functions.size());
  for (const Place& place : table_.places) {
    costs[place.function] += place.cost;
    whole += place.cost;
  }
  CodeTable kept;
  std::map<std::uint32_t, std::uint32_t> newIndices;
  for (Place& place : table_.places) {
    if (!hasShareOf(costs[place.function], whole)) continue;
    const auto [entry, isNew] = newIndices.try_emplace(place.function, kept.functions.size());
    if (isNew) kept.functions.push_back(std::move(table_.functions[place.function]));
    place.function = entry->second;
    kept.places.push_back(std::move(place));
  }
  return kept;
}

}  // namespace ridgeline::symbols
