#include "backend/symbols/annotation_stack.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace ridgeline::symbols {
namespace {

bool beginsWithAny(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [text](std::string_view prefix) { return text.starts_with(prefix); });
}

std::string_view fileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

/// Beyond these lies the start of a thread, or an interpreter, whose lines are not those of the script.
bool endsUsersCode(std::string_view module) {
  return beginsWithAny(module, {"libc.", "libc-", "libpthread", "libgomp", "libomp", "libiomp", "libridgeline."}) ||
         beginsWithAny(module, {"python", "libpython"}) || module.find(".cpython-") != std::string_view::npos;
}

bool isLibrary(std::string_view module) {
  return beginsWithAny(module, {"libkokkos", "libtrilinos_kokkos", "libnvToolsExt", "libnvtx", "libpapi", "libstdc++"});
}

bool isLibrarySource(std::string_view file) {
  return beginsWithAny(file, {"/usr/include/", "/usr/lib/", "/usr/local/include/"}) ||
         file.find("/include/c++/") != std::string_view::npos ||
         beginsWithAny(fileNameOf(file),
                       {"Kokkos_", "KokkosExp_", "nvtxImpl", "nvtxInit", "nvtx3.", "nvToolsExt", "ittnotify"});
}

}  // namespace

std::vector<Site> annotationStack(Symboliser& symboliser, std::span<const ReturnAddress> frames) {
  std::vector<Site> stack;
  for (const ReturnAddress& frame : frames) {
    if (endsUsersCode(fileNameOf(frame.module))) break;
    if (isLibrary(fileNameOf(frame.module))) continue;
    for (Site& site : symboliser.callAt(frame.module, frame.address).sites) {
      if (!isLibrarySource(site.file)) stack.push_back(std::move(site));
    }
  }
  return stack;
}

}  // namespace ridgeline::symbols
