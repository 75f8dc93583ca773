#include "backend/symbols/attribution.hpp"

#include <algorithm>
#include <functional>

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {

Cost& Cost::operator+=(const Cost& other) {
  samples += other.samples;
  std::ranges::transform(counts.values, other.counts.values, counts.values.begin(), std::plus{});
  return *this;
}

void Attribution::add(const std::string& path, std::uint64_t fileOffset, const Cost& cost) {
  Module& module = symboliser_.module(path);
  const std::optional<std::uint64_t> address = module.file().addressOf(fileOffset);
  Unit* unit = address ? module.unitAt(*address) : nullptr;
  if (const auto frames = unit != nullptr ? unit->framesAt(*address) : std::vector<Frame>{}; !frames.empty()) {
    addToLines(frames, module.file().modified(), cost);
    Instruction next{unit, *address, cost.counts[counting::Count::instructions], frames};
    if (next.times == 0) return;
    if (previous_.unit == unit && next.address - previous_.address <= longestInstruction) {
      countCrossing(previous_, next);
      countCrossing(next, previous_);
    }
    previous_ = std::move(next);
    return;
  }
  const Symbol* symbol = address ? module.functionAt(*address) : nullptr;
  if (symbol != nullptr && *symbol->name == '\0') symbol = nullptr;
  const auto [entry, isNew] = functions_.try_emplace({&module, symbol});
  if (isNew) entry->second = {path, symbol != nullptr ? demangle(symbol->name) : "", unit != nullptr};
  entry->second.cost += cost;
}

void Attribution::addToLines(const std::vector<Frame>& frames, double built, const Cost& cost) {
  const std::uint64_t times = cost.counts[counting::Count::instructions];
  std::vector<const LineCost*> charged;
  const Frame* callee = nullptr;
  for (const Frame& frame : frames) {
    LineCost& line = linesByFile_[*frame.file][frame.line];
    if (line.site.line == 0) line = {.site = {*frame.file, frame.line}, .built = built};
    line.built = std::min(line.built, built);
    if (callee == nullptr) line.own += cost;
    // Recursion, and a lambda on the line that passes it, bring a line up more than once.
    if (std::ranges::find(charged, &line) == charged.end()) line.inclusive += cost;
    charged.push_back(&line);
    // An inlined function's loops do not run the calling line, so only its first instruction and its borders count.
    if (times > 0 && !frame.borrowed && (callee == nullptr || entered_.insert(callee->copy).second)) {
      std::uint64_t& busiest = busiest_[{&line, frame.copy}];
      busiest = std::max(busiest, times);
    }
    callee = &frame;
  }
}

/// The compiler may hoist an inlined function's first instructions out of the caller's loop. But where the function's
/// code borders on code from outside it, neither a loop inside it nor a rare branch runs both sides more often than the
/// call was made.
void Attribution::countCrossing(const Instruction& inside, const Instruction& outside) {
  for (std::size_t depth = 1; depth < inside.frames.size(); ++depth) {
    const void* callee = inside.frames[depth - 1].copy;
    if (std::ranges::find(outside.frames, callee, &Frame::copy) != outside.frames.end()) return;
    const Frame& call = inside.frames[depth];
    std::uint64_t& busiest = busiest_[{&linesByFile_[*call.file][call.line], call.copy}];
    busiest = std::max(busiest, std::min(inside.times, outside.times));
  }
}

void Attribution::endProcess() {
  for (const auto& [copy, times] : busiest_) copy.first->executions += times;
  busiest_.clear();
  entered_.clear();
  previous_ = {};
}

std::vector<LineCost> Attribution::lines() const {
  std::vector<LineCost> all;
  for (const auto& [file, lines] : linesByFile_) {
    for (const auto& [number, line] : lines) all.push_back(line);
  }
  return all;
}

std::vector<FunctionCost> Attribution::functions() const {
  std::vector<FunctionCost> all;
  all.reserve(functions_.size());
  for (const auto& [key, function] : functions_) all.push_back(function);
  return all;
}

}  // namespace ridgeline::symbols
