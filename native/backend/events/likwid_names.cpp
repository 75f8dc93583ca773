#include "backend/events/likwid_names.hpp"

#include <array>
#include <map>

#include "backend/events/encode.hpp"
#include "backend/events/spelling.hpp"
#include "backend/events/sysfs/socket_events.hpp"
#include "backend/events/tables/likwid.hpp"

namespace ridgeline::events {
namespace {

using namespace tables;

const Synonym* findIn(std::span<const Synonym> synonyms, std::string_view name, const Node& node) {
  const auto found = std::ranges::find_if(synonyms, [&](const Synonym& synonym) {
    return synonym.likwid == name &&
           (synonym.models.empty() || std::ranges::count(split(synonym.models, ' '), node.model.name) > 0);
  });
  return found == synonyms.end() ? nullptr : &*found;
}

/// The number after the prefix: 3, in MBOX3C1.
std::optional<std::uint64_t> numberAfter(std::string_view prefix, std::string_view word) {
  if (!word.starts_with(prefix)) return std::nullopt;
  word.remove_prefix(prefix.size());
  return parseDigits(word.substr(0, word.find('C')), 10);
}

/// MPERF ticks at the nominal clock while the thread runs.
Event encodeNominalCycles(const Node& node) {
  Event event = encode("task-clock", node);
  event.unit = "count";
  if (const auto hertz = nominalHertz(node)) {
    event.parts.front().scale *= *hertz;
  } else if (!node.sysfs.empty()) {
    return {.name{}, .obstacle = Obstacle{"This CPU does not tell its nominal clock.", "Count task-clock instead."}};
  }
  return event;
}

/// For each part, the number of its channel within its socket. On AMD, each socket has PMUs of its own.
std::vector<std::size_t> channelsOf(const std::vector<Encoding>& parts, const Node& node) {
  std::map<std::vector<int>, std::vector<std::string>> pmusBySockets;
  std::vector<std::size_t> channels;
  for (const Encoding& part : parts) {
    std::vector<std::string>& pmus = pmusBySockets[part.cpus];
    if (pmus.empty() || pmus.back() != part.pmu || part.pmu == "amd_df") pmus.push_back(part.pmu);
    channels.push_back(pmus.size() - 1);
  }
  // Ice Lake has three PMUs for each controller's two channels, and any one of them may be the idle one.
  if (node.model.name == "icelake-x" && parts.size() == 12) {
    for (std::size_t& channel : channels) channel = (channel / 3 * 2) + std::min<std::size_t>(channel % 3, 1);
  }
  return channels;
}

/// In transfers, as LIKWID's formulas expect. A channel that the node lacks has no parts, and so reads 0.
Event encodeChannel(std::string_view traffic, std::size_t channel, const Node& node) {
  Event event = encode(std::string(traffic), node);
  const std::vector<Encoding> parts = std::exchange(event.parts, {});
  const std::vector<std::size_t> channels = channelsOf(parts, node);
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (channels[index] == channel) event.parts.emplace_back(parts[index]).scale /= bytesPerTransfer;
  }
  event.unit = "count";
  return event;
}

}  // namespace

bool isCoreCounter(std::string_view word) {
  return numberAfter("PMC", word).has_value() || numberAfter("FIXC", word).has_value();
}

bool isOtherCounter(std::string_view word) {
  constexpr auto units = std::to_array<std::string_view>(
      {"PWR", "TMP", "VTG", "TMA", "DFC", "UMC", "CPMC", "UPMC", "M2M", "UPI", "QPI", "IRP", "HBM", "MDF", "MDEV"});
  return word.find("BOX") != std::string_view::npos ||
         std::ranges::any_of(units, [&](std::string_view unit) { return numberAfter(unit, word).has_value(); });
}

std::optional<Event> findLikwidCoreEvent(const std::string& name, const Node& node) {
  if (name == "MAX_CPU_CLOCK") return encodeNominalCycles(node);
  // It fills the second of the two counters that AMD's FLOP event takes. The kernel does that itself.
  if (name == "MERGE" && node.model.vendor == Vendor::amd) return Event{};
  const Synonym* synonym = findIn(coreSynonyms, name, node);
  if (synonym == nullptr) return std::nullopt;
  try {
    return encode(std::string(synonym->ours), node);
  } catch (const Problem&) {
    // This CPU lacks it, which the user should hear under the name that they gave.
    return std::nullopt;
  }
}

Event encodeLikwidBoxEvent(const std::string& name, const std::string& counter, const Node& node) {
  if (const Synonym* synonym = findIn(wholeSocketSynonyms, name, node)) return encode(std::string(synonym->ours), node);

  const auto controller = counter.starts_with("UMC") ? numberAfter("UMC", counter) : numberAfter("MBOX", counter);
  if (const Synonym* synonym = findIn(channelSynonyms, name, node); synonym != nullptr && controller) {
    return encodeChannel(synonym->ours, *controller, node);
  }
  if (const auto channel = numberAfter("DRAM_CHANNEL_", name); channel && counter.starts_with("DFC")) {
    if (node.model.name == "zen2" || node.model.name == "zen3") return encodeChannel("memory-bytes", *channel, node);
  }
  return {.name{},
          .scope = Scope::socket,
          .obstacle = Obstacle{"Ridgeline does not map " + name + " on LIKWID's counter " + counter + ".",
                               "Name the kernel's PMU instead, as in uncore_cha/event=0x34,umask=0x11/."}};
}

}  // namespace ridgeline::events
