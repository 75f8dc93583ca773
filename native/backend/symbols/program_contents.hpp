#pragma once

#include <string>
#include <vector>

#include "backend/symbols/unit.hpp"

namespace ridgeline::symbols {

/// What was compiled and linked into an executable or a library.
struct ProgramContents {
  /// The lines that have code. Empty without debug information.
  LinesByFile lines;
  /// The names of the shared libraries that it needs.
  std::vector<std::string> libraries{};
  /// The names of the files that were compiled, without their folders. The symbol table has them even without `-g`.
  std::vector<std::string> unitNames{};
  /// It defines or calls the marker functions.
  bool hasMarkers = false;
};

ProgramContents readProgramContents(const std::string& path);

}  // namespace ridgeline::symbols
