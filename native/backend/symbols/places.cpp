#include "backend/symbols/places.hpp"

#include <algorithm>
#include <functional>

#include "backend/loops/listing.hpp"
#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {
namespace {

using counting::Count;

/// An interpreter runs tens of thousands of places, of which nearly all do nothing that a report could show.
constexpr std::uint64_t partsOfWhole = 20'000;

// These bound what is stored for assembly, since a job may have thousands of ranks.
constexpr std::uint64_t partsOfListedSamples = 1000;
constexpr std::size_t mostListedInstructions = 2000;
constexpr std::uint64_t partsOfListedExecutions = 2000;
constexpr std::size_t mostExecutionCounts = 5000;

/// A key of `amounts` has the kind in its low bits, and the address above them.
constexpr unsigned kindBits = 8;
constexpr std::size_t samplesKind = counting::countNames.size();

/// The reuse distances are left out: any function has a share of one of their many kinds.
bool hasShareOf(const Cost& part, const Cost& whole) {
  const auto work = [](const Cost& cost) {
    return std::span(cost.counts.values).first(static_cast<std::size_t>(Count::writeAllocateBytes));
  };
  return !std::ranges::equal(work(part), work(whole),
                             [](std::uint64_t own, std::uint64_t all) { return own <= all / partsOfWhole; });
}

std::vector<SourceFrame> toSourceFrames(const std::vector<Frame>& frames) {
  std::vector<SourceFrame> all;
  all.reserve(frames.size());
  for (const Frame& frame : frames) all.push_back({{*frame.file, frame.line}, Unit::functionOf(frame)});
  return all;
}

}  // namespace

std::pair<Places::Function&, std::uint64_t> Places::locate(const std::string& path, std::uint64_t fileOffset) {
  Module& module = symboliser_.module(path);
  const std::optional<std::uint64_t> address = module.file().addressOf(fileOffset);
  const Symbol* symbol = address ? module.functionAt(*address) : nullptr;
  auto& [storedPath, ofModule] = *functions_.try_emplace(path).first;
  Function& function = ofModule[{symbol != nullptr ? symbol->address : 0, symbol}];
  function.path = &storedPath;
  function.module = &module;
  function.symbol = symbol;
  return {function, address.value_or(0)};
}

std::vector<Places::Function*> Places::functions() {
  std::vector<Function*> all;
  for (auto& [path, ofModule] : functions_) {
    for (auto& [key, function] : ofModule) all.push_back(&function);
  }
  return all;
}

void Places::enter(Function& function) {
  if (function.index) return;
  function.index = table_.functions.size();
  MachineFunction& entry = table_.functions.emplace_back();
  entry.module = *function.path;
  entry.built = function.module->file().modified();
  if (function.symbol == nullptr) return;
  entry.name = demangle(function.symbol->name);
  entry.address = function.symbol->address;
  const std::size_t instructions =
      function.loops.emplace(*function.module, *function.symbol).graph().instructions.size();
  function.samples.resize(instructions);
  function.executions.resize(instructions);
}

std::uint32_t Places::indexOf(const std::string& path, std::uint64_t fileOffset) {
  const auto [function, address] = locate(path, fileOffset);
  enter(function);
  return placeAt(function, address);
}

std::uint32_t Places::indexOf(const SourceFrame& frame) {
  const auto [function, isNewFunction] =
      scriptFunctions_.try_emplace({frame.site.file, frame.function}, table_.functions.size());
  if (isNewFunction) table_.functions.push_back({.module = frame.site.file, .name = frame.function, .isScript = true});
  const auto [place, isNewPlace] = places_.try_emplace({function->second, std::nullopt, {frame}}, table_.places.size());
  if (isNewPlace) table_.places.push_back({.function = function->second, .frames = {frame}});
  return place->second;
}

std::uint32_t Places::placeAt(Function& function, std::uint64_t address) {
  Unit* unit = function.module->unitAt(address);
  const std::vector<Frame> frames = unit != nullptr ? unit->framesAt(address) : std::vector<Frame>{};
  const Frame own = frames.empty() ? Frame{} : frames[0];
  const std::optional<std::uint32_t> loop = function.loops ? function.loops->loopAt(address) : std::nullopt;
  const auto [known, isNew] = function.places.try_emplace({loop, own.copy, own.file, own.line});
  if (!isNew) return known->second;

  Place place{.function = *function.index, .frames = toSourceFrames(frames)};
  if (loop) place.loop = indexOfLoop(function, *loop);
  const auto [entry, isNewPlace] =
      places_.try_emplace({place.function, place.loop, place.frames}, table_.places.size());
  if (isNewPlace) table_.places.push_back(std::move(place));
  return known->second = entry->second;
}

std::uint32_t Places::indexOfLoop(Function& function, std::uint32_t loop) {
  if (const auto known = function.loopIndices.find(loop); known != function.loopIndices.end()) return known->second;
  const loops::Loop& found = function.loops->forest().loops[loop];
  const loops::FlowGraph& graph = function.loops->graph();
  MachineLoop entry{.function = *function.index,
                    .address = graph.instructions[graph.blocks[found.header].first].address,
                    .frames = toSourceFrames(function.loops->controlOf(loop))};
  if (found.parent) entry.parent = indexOfLoop(function, *found.parent);
  table_.loops.push_back(std::move(entry));
  return function.loopIndices[loop] = static_cast<std::uint32_t>(table_.loops.size() - 1);
}

void Places::add(const std::string& path, std::uint64_t fileOffset, const Cost& cost) {
  const auto [function, address] = locate(path, fileOffset);
  function.cost += cost;
  for (std::size_t kind = 0; kind <= samplesKind; ++kind) {
    const std::uint64_t amount = kind == samplesKind ? cost.samples : cost.counts.values[kind];
    if (amount > 0) function.amounts[address << kindBits | kind] += amount;
  }
}

void Places::chargePlaces(Function& function) {
  enter(function);
  std::vector<std::pair<std::uint64_t, std::uint64_t>> amounts(function.amounts.begin(), function.amounts.end());
  std::ranges::sort(amounts);
  for (auto next = amounts.begin(); next != amounts.end();) {
    const std::uint64_t address = next->first >> kindBits;
    Cost cost;
    for (; next != amounts.end() && next->first >> kindBits == address; ++next) {
      const std::size_t kind = next->first % (1U << kindBits);
      (kind == samplesKind ? cost.samples : cost.counts.values[kind]) = next->second;
    }
    const std::uint32_t index = placeAt(function, address);
    Place& place = table_.places[index];
    place.cost += cost;
    const std::uint64_t times = cost.counts[Count::instructions];
    if (function.symbol != nullptr && address == function.symbol->address)
      table_.functions[*function.index].entries = times;
    if (const auto instruction = function.loops ? function.loops->graph().instructionAt(address) : std::nullopt) {
      function.samples[*instruction] += cost.samples;
      function.executions[*instruction] += times;
      if (function.loops->graph().instructions[*instruction].flow == loops::Flow::call) place.calls += times;
    }
  }
  addShapes(function);
}

/// A version that never ran goes into the table too, if the work of its unrolled tail is charged to it.
void Places::addShapes(Function& function) {
  if (!function.loops) return;
  const loops::EdgeCounts edges(function.loops->graph(), function.executions);
  std::vector<bool> isDone(function.loops->forest().loops.size());
  for (std::uint32_t loop = 0; loop < isDone.size(); ++loop) {
    const loops::Loop& found = function.loops->forest().loops[loop];
    const bool mayHaveTail = function.cost.counts[Count::instructions] > 0 && found.isInnermost &&
                             (!found.parent || function.loopIndices.contains(*found.parent));
    if (isDone[loop] || (!function.loopIndices.contains(loop) && !mayHaveTail)) continue;
    const std::vector<std::uint32_t>& versions = function.loops->versionsOf(loop);
    const std::vector<loops::LoopShape> shapes = loops::shapesOf(*function.loops, versions, function.executions, edges);
    for (std::size_t index = 0; index < versions.size(); ++index) {
      isDone[versions[index]] = true;
      if (!function.loopIndices.contains(versions[index]) && shapes[index].tailIterations == 0) continue;
      const std::uint32_t entry = indexOfLoop(function, versions[index]);
      table_.loops[entry].shape = shapes[index];
    }
  }
}

void Places::addListings() {
  struct Candidate {
    std::uint64_t samples;
    Function* function;
    std::optional<std::uint32_t> loop;
  };
  std::vector<Candidate> candidates;
  std::uint64_t allSamples = 0;
  for (Function* each : functions()) {
    Function& function = *each;
    allSamples += function.cost.samples;
    std::map<std::optional<std::uint32_t>, std::uint64_t> byLoop;
    for (std::size_t index = 0; index < function.samples.size(); ++index) {
      if (function.samples[index] == 0) continue;
      byLoop[function.loops->loopAt(function.loops->graph().instructions[index].address)] += function.samples[index];
    }
    for (const auto& [loop, samples] : byLoop) candidates.push_back({samples, &function, loop});
  }
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::samples);
  std::size_t listed = 0;
  for (const auto& [samples, function, loop] : candidates) {
    if (listed >= mostListedInstructions || samples <= allSamples / partsOfListedSamples) return;
    std::vector<ListedInstruction> listing;
    for (const std::uint32_t index : loops::instructionsToList(*function->loops, loop, function->samples)) {
      const std::uint64_t address = function->loops->graph().instructions[index].address;
      std::string text = loops::assemblyOf(*function->loops, index);
      if (text.empty()) return;
      listing.push_back({address, std::move(text), placeAt(*function, address), function->samples[index]});
    }
    listed += listing.size();
    table_.listings.push_back(std::move(listing));
  }
}

void Places::addExecutions(std::vector<Function*> functions, std::uint64_t allInstructions) {
  const auto instructionsOf = [](const Function* function) { return function->cost.counts[Count::instructions]; };
  std::ranges::stable_sort(functions, std::greater{}, instructionsOf);
  std::size_t room = mostExecutionCounts;
  for (const Function* function : functions) {
    if (instructionsOf(function) <= allInstructions / partsOfListedExecutions) return;
    std::vector<double> addresses;
    std::vector<double> counts;
    for (std::size_t index = 0; index < function->executions.size(); ++index) {
      if (index > 0 && function->executions[index] == function->executions[index - 1]) continue;
      addresses.push_back(static_cast<double>(function->loops->graph().instructions[index].address));
      counts.push_back(static_cast<double>(function->executions[index]));
    }
    if (counts.size() > room) continue;
    room -= counts.size();
    table_.functions[*function->index].executionAddresses = std::move(addresses);
    table_.functions[*function->index].executionCounts = std::move(counts);
  }
}

CodeTable Places::all() && {
  for (Function* function : functions()) chargePlaces(*function);
  addListings();
  return std::move(table_);
}

CodeTable Places::busiest() && {
  std::vector<Function*> kept = functions();
  Cost whole;
  for (const Function* function : kept) whole += function->cost;
  std::erase_if(kept, [&whole](const Function* function) { return !hasShareOf(function->cost, whole); });
  for (Function* function : kept) chargePlaces(*function);
  addExecutions(std::move(kept), whole.counts[Count::instructions]);
  return std::move(table_);
}

}  // namespace ridgeline::symbols
