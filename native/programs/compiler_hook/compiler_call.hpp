// Reads the command line of a compiler, and adds what the markers need.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgeline::compiler_hook {

using Words = std::vector<std::string>;

/// Whether a file name such as `x86_64-linux-gnu-gcc-12` is that of a compiler for this machine.
bool isCompiler(std::string_view name);

/// Whether it names a program such as ccache, which takes a compiler's command line as its arguments.
bool isLauncher(std::string_view name);

struct CompilerCall {
  /// It reads C, C++ or Fortran.
  bool compiles = false;
  /// It makes a program or a shared library.
  bool links = false;
  /// Its code is for a system on which the markers cannot run.
  bool isForeign = false;
  /// Empty where the compiler chooses a name in its working directory.
  std::string output{};
  /// As the arguments name them.
  Words sources{};
};

/// Puts the words of each response file in place of its name.
Words withResponseFiles(const Words& arguments);

/// `arguments` are those after the compiler's name. Response files are read.
CompilerCall readCall(const Words& arguments);

/// Clang warns of flags that a call does not use, so compiling and linking each get only their own.
struct MarkerFlags {
  Words includeFolders;
  Words defines;
  std::string markerObject;
};

Words withMarkers(const Words& arguments, const CompilerCall& call, const MarkerFlags& flags);

}  // namespace ridgeline::compiler_hook
