#include "symbols/unit.hpp"

#include <dwarf.h>

#include <iterator>
#include <optional>

namespace ridgeline::symbols {
namespace {

constexpr int maxDepth = 256;
constexpr Dwarf_Addr borrowingBytes = 64;

std::optional<Dwarf_Word> numberOf(Dwarf_Die& die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  if (dwarf_formudata(dwarf_attr(&die, name, &attribute), &value) != 0) return std::nullopt;
  return value;
}

}  // namespace

Unit::Unit(Dwarf_Die die, Dwarf_Die scopes) : die_(die), directory_(directoryOf(die)) {
  if (dwarf_getsrcfiles(&die_, &callFiles_, nullptr) != 0) callFiles_ = nullptr;
  visitChildren(scopes, nullptr, maxDepth);
}

std::filesystem::path Unit::directoryOf(Dwarf_Die& die) {
  Dwarf_Attribute attribute;
  const char* directory = dwarf_formstring(dwarf_attr(&die, DW_AT_comp_dir, &attribute));
  return directory != nullptr ? directory : "";
}

std::vector<Frame> Unit::framesAt(Dwarf_Addr address) {
  std::vector<Frame> frames;
  const auto add = [&frames](const Frame& frame) {
    if (frame.file != nullptr && frame.line > 0) frames.push_back(frame);
  };
  const Scope* scope = scopeAt(address);
  add(ownFrame(address, scope));
  for (; scope != nullptr; scope = static_cast<const Scope*>(scope->call.copy)) add(scope->call);
  return frames;
}

/// Line 0 marks an instruction that was moved or merged. In clang's loops that is often a load, which serves what
/// follows.
Frame Unit::ownFrame(Dwarf_Addr address, const Scope* scope) {
  for (Dwarf_Addr next = address; next - address < borrowingBytes && scopeAt(next) == scope; ++next) {
    Dwarf_Line* row = dwarf_getsrc_die(&die_, next);
    int line = 0;
    if (dwarf_lineno(row, &line) != 0) break;
    if (line > 0) return {absolute(dwarf_linesrc(row, nullptr, nullptr)), line, scope, next != address};
  }
  return {};
}

std::string Unit::calleeAt(Dwarf_Addr returnAddress) const {
  const auto found = callees_.find(returnAddress);
  return found != callees_.end() ? found->second : "";
}

void Unit::visitChildren(Dwarf_Die& parent, const Scope* scope, int depthLeft) {
  Dwarf_Die child;
  if (depthLeft == 0 || dwarf_child(&parent, &child) != 0) return;
  for (bool more = true; more; more = dwarf_siblingof(&child, &child) == 0) {
    switch (dwarf_tag(&child)) {
      case DW_TAG_call_site:
      case DW_TAG_GNU_call_site: noteCallee(child); break;
      // A function that is nested in another, as OpenMP's outlined bodies are, is not inlined into it.
      case DW_TAG_subprogram: visitChildren(child, addScope(child, nullptr), depthLeft - 1); break;
      case DW_TAG_inlined_subroutine: visitChildren(child, addScope(child, scope), depthLeft - 1); break;
      case DW_TAG_lexical_block:
      case DW_TAG_namespace:
      case DW_TAG_module:
      // These hold the code of lambdas and local classes.
      case DW_TAG_class_type:
      case DW_TAG_structure_type: visitChildren(child, scope, depthLeft - 1); break;
      default: break;
    }
  }
}

/// A scope comes before those inside it, so each one overwrites its part of the map.
const Unit::Scope* Unit::addScope(Dwarf_Die& die, const Scope* caller) {
  Scope& scope = scopes_.emplace_back(Scope{{.copy = caller}});
  const auto file = numberOf(die, DW_AT_call_file);
  const auto line = numberOf(die, DW_AT_call_line);
  if (file && line && *line <= INT32_MAX) {
    scope.call.file = absolute(dwarf_filesrc(callFiles_, *file, nullptr, nullptr));
    scope.call.line = static_cast<std::int64_t>(*line);
  }
  forEachRange(die, [&](Dwarf_Addr begin, Dwarf_Addr end) {
    const auto after = innermost_.emplace(end, scopeAt(end)).first;
    innermost_.erase(innermost_.lower_bound(begin), after);
    innermost_.emplace(begin, &scope);
  });
  return &scope;
}

/// DWARF 5 and the GNU extension before it name the same things differently.
void Unit::noteCallee(Dwarf_Die& site) {
  const bool standard = dwarf_tag(&site) == DW_TAG_call_site;
  Dwarf_Attribute attribute;
  Dwarf_Addr address = 0;
  Dwarf_Die callee;
  if (dwarf_formaddr(dwarf_attr(&site, standard ? DW_AT_call_return_pc : DW_AT_low_pc, &attribute), &address) != 0 ||
      dwarf_formref_die(dwarf_attr(&site, standard ? DW_AT_call_origin : DW_AT_abstract_origin, &attribute), &callee) ==
          nullptr) {
    return;
  }
  if (const char* name = dwarf_diename(&callee)) callees_[address] = name;
}

const Unit::Scope* Unit::scopeAt(Dwarf_Addr address) const {
  return std::prev(innermost_.upper_bound(address))->second;
}

const std::string* Unit::absolute(const char* file) {
  if (file == nullptr) return nullptr;
  const auto [entry, isNew] = paths_.try_emplace(file);
  if (isNew) entry->second = (directory_ / file).lexically_normal();
  return &entry->second;
}

}  // namespace ridgeline::symbols
