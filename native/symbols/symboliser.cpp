#include "symbols/symboliser.hpp"

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <cstdlib>
#include <filesystem>
#include <optional>

#include "base/descriptor.hpp"

namespace ridgeline::symbols {
namespace {

std::optional<Dwarf_Word> numberOf(Dwarf_Die& die, unsigned name) {
  Dwarf_Attribute attribute;
  Dwarf_Word value = 0;
  if (dwarf_formudata(dwarf_attr(&die, name, &attribute), &value) != 0) return std::nullopt;
  return value;
}

/// Asks every unit, because clang writes no index of addresses.
std::optional<Dwarf_Die> unitAt(Dwarf* dwarf, Dwarf_Addr address) {
  Dwarf_Die die;
  for (Dwarf_CU* unit = nullptr; dwarf_get_units(dwarf, unit, &unit, nullptr, nullptr, &die, nullptr) == 0;) {
    if (dwarf_haspc(&die, address) > 0) return die;
  }
  return std::nullopt;
}

void addSite(Call& call, Dwarf_Die& unit, const char* file, std::int64_t line) {
  if (file == nullptr || line <= 0) return;
  Dwarf_Attribute attribute;
  const char* directory = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &attribute));
  call.sites.push_back(
      {(std::filesystem::path(directory != nullptr ? directory : "") / file).lexically_normal(), line});
}

void addInlinedFrom(Call& call, Dwarf_Die& unit, Dwarf_Die& inlined) {
  Dwarf_Files* files = nullptr;
  const auto file = numberOf(inlined, DW_AT_call_file);
  const auto line = numberOf(inlined, DW_AT_call_line);
  if (!file || !line || dwarf_getsrcfiles(&unit, &files, nullptr) != 0) return;
  addSite(call, unit, dwarf_filesrc(files, *file, nullptr, nullptr), static_cast<std::int64_t>(*line));
}

/// DWARF 5 and the GNU extension before it name the same things differently.
void noteCallee(Call& call, Dwarf_Die& site, Dwarf_Addr returnAddress) {
  const bool standard = dwarf_tag(&site) == DW_TAG_call_site;
  Dwarf_Attribute attribute;
  Dwarf_Addr address = 0;
  Dwarf_Die callee;
  if (dwarf_formaddr(dwarf_attr(&site, standard ? DW_AT_call_return_pc : DW_AT_low_pc, &attribute), &address) != 0 ||
      address != returnAddress ||
      dwarf_formref_die(dwarf_attr(&site, standard ? DW_AT_call_origin : DW_AT_abstract_origin, &attribute), &callee) ==
          nullptr) {
    return;
  }
  if (const char* name = dwarf_diename(&callee)) call.callee = name;
}

/// Walks the scopes that hold the call. A function may be nested in one that does not: OpenMP's outlined bodies are.
void visitScope(Call& call, Dwarf_Die& unit, Dwarf_Die& scope, Dwarf_Addr returnAddress, int depthLeft) {
  Dwarf_Die child;
  if (depthLeft == 0 || dwarf_child(&scope, &child) != 0) return;
  for (bool more = true; more; more = dwarf_siblingof(&child, &child) == 0) {
    const int tag = dwarf_tag(&child);
    if (tag == DW_TAG_call_site || tag == DW_TAG_GNU_call_site) {
      noteCallee(call, child, returnAddress);
    } else if (tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block || tag == DW_TAG_namespace ||
               tag == DW_TAG_module) {
      visitScope(call, unit, child, returnAddress, depthLeft - 1);
    } else if (tag == DW_TAG_inlined_subroutine && dwarf_haspc(&child, returnAddress - 1) > 0) {
      visitScope(call, unit, child, returnAddress, depthLeft - 1);
      addInlinedFrom(call, unit, child);
    }
  }
}

Call describeCall(Dwarf* dwarf, Dwarf_Addr returnAddress) {
  constexpr int maxDepth = 128;
  Call call;
  // The return address itself may be on the next line.
  std::optional<Dwarf_Die> unit = unitAt(dwarf, returnAddress - 1);
  Dwarf_Line* line = unit ? dwarf_getsrc_die(&*unit, returnAddress - 1) : nullptr;
  int number = 0;
  if (!unit || dwarf_lineno(line, &number) != 0) return call;
  addSite(call, *unit, dwarf_linesrc(line, nullptr, nullptr), number);
  visitScope(call, *unit, *unit, returnAddress, maxDepth);
  return call;
}

}  // namespace

struct Symboliser::Module {
  Descriptor file;
  std::unique_ptr<Dwarf, int (*)(Dwarf*)> dwarf{nullptr, dwarf_end};
  std::map<std::uint64_t, Call> calls;
};

const Call& Symboliser::callAt(const std::string& path, std::uint64_t returnAddress) {
  std::shared_ptr<Module>& module = modules_[path];
  if (!module) {
    module = std::make_shared<Module>();
    // The path comes from a journal, and a FIFO there must not hang us.
    module->file = Descriptor::open(path.c_str(), O_RDONLY | O_NONBLOCK);
    if (module->file) module->dwarf.reset(dwarf_begin(module->file.get(), DWARF_C_READ));
  }
  const auto [entry, isNew] = module->calls.try_emplace(returnAddress);
  if (isNew && module->dwarf) entry->second = describeCall(module->dwarf.get(), returnAddress);
  return entry->second;
}

}  // namespace ridgeline::symbols
