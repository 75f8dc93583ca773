#include "backend/symbols/hot_code.hpp"

#include <algorithm>
#include <fstream>
#include <functional>
#include <set>
#include <string_view>
#include <utility>

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {
namespace {

constexpr std::uint64_t longestStretch = 16384;
constexpr std::uint64_t fewestInstructions = 100'000;
constexpr std::size_t mostStretches = 64;

std::uint64_t instructionsOf(const Cost& cost) { return cost.counts[counting::Count::instructions]; }

/// A loop may be entered in its middle, so its parts can differ by the number of entries.
bool isAsOften(std::uint64_t a, std::uint64_t b) { return std::max(a, b) - std::min(a, b) <= a / 50; }

/// Empty if the file no longer has those bytes.
std::string hexadecimalOf(const std::string& path, std::uint64_t begin, std::uint64_t end) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string bytes(end - begin, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.seekg(static_cast<std::streamoff>(begin)).read(bytes.data(), std::ssize(bytes))) return {};
  std::string text;
  for (const char each : bytes) {
    const auto byte = static_cast<unsigned char>(each);
    text += {digits[byte / 16U], digits[byte % 16U]};
  }
  return text;
}

}  // namespace

void HotCode::add(const std::string& path, std::uint64_t fileOffset, const Cost& cost) {
  const std::uint64_t times = instructionsOf(cost);
  const bool follows = open_ && open_->path == path && fileOffset - open_->offsets.back() <= longestInstruction;
  if (!follows || !isAsOften(open_->executions, times)) {
    close(follows ? std::optional(fileOffset) : std::nullopt);
    if (times == 0) return;
    open_ = Candidate{.path = path, .offsets = {}, .executions = times};
  }
  open_->offsets.push_back(fileOffset);
  open_->cost += cost;
}

void HotCode::close(std::optional<std::uint64_t> end) {
  std::optional<Candidate> closed = std::exchange(open_, std::nullopt);
  if (!closed || instructionsOf(closed->cost) < fewestInstructions) return;
  // With nothing behind it, the last instruction is a jump or a return whose length is unknown. It is left out.
  if (end) closed->offsets.push_back(*end);
  if (closed->offsets.size() < 2 || closed->offsets.back() - closed->offsets.front() > longestStretch) return;
  const auto [entry, isNew] = candidates_.try_emplace({closed->path, closed->offsets}, *closed);
  if (isNew) return;
  entry->second.executions += closed->executions;
  entry->second.cost += closed->cost;
}

std::vector<Site> HotCode::sitesOf(const Candidate& candidate) const {
  Module& module = symboliser_.module(candidate.path);
  std::set<std::pair<const std::string*, std::int64_t>> seen;
  std::vector<Site> sites;
  for (std::size_t index = 0; index + 1 < candidate.offsets.size(); ++index) {
    const std::optional<std::uint64_t> address = module.file().addressOf(candidate.offsets[index]);
    Unit* unit = address ? module.unitAt(*address) : nullptr;
    if (unit == nullptr) continue;
    for (const Frame& frame : unit->framesAt(*address)) {
      if (seen.emplace(frame.file, frame.line).second) sites.push_back({*frame.file, frame.line});
    }
  }
  return sites;
}

std::vector<HotStretch> HotCode::stretches() const {
  std::vector<const Candidate*> ranked;
  for (const auto& [key, candidate] : candidates_) {
    // Code that was made at run time has no file.
    if (symboliser_.module(candidate.path).file().get() != nullptr) ranked.push_back(&candidate);
  }
  std::ranges::sort(ranked, std::greater{}, [](const Candidate* each) { return instructionsOf(each->cost); });
  ranked.resize(std::min(ranked.size(), mostStretches));
  std::vector<HotStretch> all;
  for (const Candidate* each : ranked) {
    std::string code = hexadecimalOf(each->path, each->offsets.front(), each->offsets.back());
    if (!code.empty()) all.push_back({std::move(code), each->executions, each->cost, sitesOf(*each)});
  }
  return all;
}

}  // namespace ridgeline::symbols
