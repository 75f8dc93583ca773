#include "probe/hidden_definition.hpp"

#include <dlfcn.h>
#include <link.h>

#include "probe/guards.hpp"

namespace ridgeline::probe {
namespace {

/// The definition that a loaded module sees, unless it is `ours`. The module is kept loaded if it has one.
void* lookUpIn(const char* module, const char* name, const void* ours) {
  void* handle = dlopen(module, RTLD_LAZY | RTLD_NOLOAD);
  if (handle == nullptr) return nullptr;
  void* found = dlsym(handle, name);
  if (found != nullptr && found != ours) return found;
  dlclose(handle);
  return nullptr;
}

}  // namespace

/// RTLD_NEXT misses a library that came with a plug-in, as with Python's modules. The caller's module then knows it,
/// or, after a tail call, some other module does.
void* findHiddenDefinition(const char* name, const void* ours, const void* caller) {
  const KeepErrno keepErrno;
  void* found = dlsym(RTLD_NEXT, name);
  if (Dl_info info; found == nullptr && dladdr(caller, &info) != 0) found = lookUpIn(info.dli_fname, name, ours);
  for (const link_map* module = _r_debug.r_map; found == nullptr && module != nullptr; module = module->l_next) {
    found = lookUpIn(module->l_name, name, ours);
  }
  dlerror();
  return found;
}

}  // namespace ridgeline::probe
