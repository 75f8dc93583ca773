#pragma once

#include <string>
#include <vector>

namespace ridgeline::symbols {

/// What the debug information says of one call of a compiler.
struct CompiledUnit {
  /// The source that the compiler was given, and the folder in which it ran.
  std::string name;
  std::string directory;
  /// The compiler and its version. GCC adds the options that affect the code.
  std::string producer;
  /// All the files that it names, with absolute paths.
  std::vector<std::string> files{};
};

/// The first few units of a program that name a file whose path ends in `ending`. That file's own unit comes first.
std::vector<CompiledUnit> readUnitsWith(const std::string& program, const std::string& ending);

}  // namespace ridgeline::symbols
