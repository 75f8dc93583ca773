#include "backend/symbols/symboliser.hpp"

#include "backend/symbols/module.hpp"

namespace ridgeline::symbols {

Module& Symboliser::module(const std::string& path) {
  std::shared_ptr<Module>& module = modules_[path];
  if (!module) module = std::make_shared<Module>(path);
  return *module;
}

Call Symboliser::callAt(const std::string& path, std::uint64_t returnAddress) {
  // The return address itself may be on the next line.
  Unit* unit = module(path).unitAt(returnAddress - 1);
  if (unit == nullptr) return {};
  Call call{.sites = {}, .callee = std::string(unit->callSiteAt(returnAddress).callee)};
  for (const Frame& frame : unit->framesAt(returnAddress - 1)) {
    if (!frame.borrowed) call.sites.push_back({*frame.file, frame.line});
  }
  return call;
}

bool Symboliser::hasLines(const std::string& path) { return module(path).hasLines(); }

}  // namespace ridgeline::symbols
