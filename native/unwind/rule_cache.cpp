#include "unwind/rule_cache.hpp"

#include "unwind/cfa_program.hpp"
#include "unwind/eh_frame.hpp"
#include "unwind/instructions.hpp"

namespace ridgeline::unwind {
namespace {

Rule makeRule(const AddressSpace& space, const Tables& tables, std::uint64_t address) {
  Rule rule;
  const CallSite call = callBefore(space, address + 1);
  rule.call = call.kind;
  rule.target = static_cast<std::int32_t>(call.target - address);
  if (const std::optional<Row> row = signalReturnAt(space, address + 1); row && call.kind == Rule::Call::none) {
    rule.kind = Rule::Kind::signalFrame;
    rule.row = *row;
    return rule;
  }
  if (tables.header == 0 && tables.index.empty()) return rule;
  rule.kind = Rule::Kind::notInTables;
  const std::optional<Description> description = findDescription(space, tables, address);
  if (const std::optional<Row> row = description ? rowAt(space, *description, address) : std::nullopt) {
    rule.kind = description->isSignalFrame ? Rule::Kind::signalFrame : Rule::Kind::function;
    rule.row = *row;
    rule.function = static_cast<std::int32_t>(description->code.start - address);
  }
  return rule;
}

}  // namespace

const Rule* findRule(const AddressSpace& space, std::span<CachedRule> cache, std::uint64_t address) {
  // The first page is never mapped, and an empty entry has the address 0.
  if (address < 4096) return nullptr;
  // Each address has two entries to choose from, so that two frames of one path do not displace each other for ever.
  const std::size_t set = ((address * 0x9e3779b97f4a7c15) >> 40) & (cache.size() - 2);
  CachedRule& newer = cache[set];
  CachedRule& older = cache[set + 1];
  if (newer.address == address) return &newer.rule;
  if (older.address == address) return &older.rule;
  Tables tables;
  if (!space.findCode(space.context, address, tables)) return nullptr;
  older = newer;
  newer = {address, makeRule(space, tables, address)};
  return &newer.rule;
}

}  // namespace ridgeline::unwind
