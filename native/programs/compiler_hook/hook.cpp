// Preloaded into every process of an isolated build. A process that turns out to be a compiler starts again with the
// markers' flags, so it does not matter how the build found it: by name, by its full path, or through mpicc.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

#include "base/descriptor.hpp"
#include "base/split.hpp"
#include "programs/compiler_hook/compiler_call.hpp"

namespace ridgeline::compiler_hook {
namespace {

namespace fs = std::filesystem;

/// The folder of the project's copy. server/machine/builds/isolated-build.ts sets this variable and the others.
constexpr const char* copyVariable = "RIDGELINE_BUILD_COPY";

/// The lines of a variable.
Words listIn(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value != '\0' ? split(value, '\n') : Words();
}

/// What a build writes outside the copy belongs to the user, and must be what their own build would have made.
bool isInCopy(const std::string& output, const std::string& copy) {
  std::error_code error;
  const fs::path folder = fs::current_path(error);
  const bool isScratch = output == "-" || output.starts_with("/dev/");
  const fs::path place = fs::weakly_canonical(isScratch ? folder : (folder / output).parent_path(), error);
  return (place.string() + '/').starts_with(copy + '/');
}

/// Keeps a call, so that server/machine/compilers can ask the compiler about one of its sources later. Below `folder`,
/// each source's whole path names a file with the working directory, the compiler and its arguments, each ended by a 0.
void record(const std::string& folder, const Words& sources, const std::string& compiler, const Words& arguments) {
  std::error_code error;
  const fs::path directory = fs::current_path(error);
  std::string text = directory.string() + '\0' + compiler + '\0';
  for (const std::string& word : withResponseFiles(arguments)) text += word + '\0';
  for (const std::string& source : sources) {
    const fs::path file = folder + (directory / source).lexically_normal().string();
    fs::create_directories(file.parent_path(), error);
    const Descriptor output = Descriptor::open(file.c_str(), O_WRONLY | O_CREAT | O_TRUNC);
    [[maybe_unused]] const ssize_t written = write(output.get(), text.data(), text.size());
  }
}

void restart(const fs::path& program, Words words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  // The flags are added once, though a launcher goes on to start the compiler, and that its linker.
  unsetenv(copyVariable);
  execv(program.c_str(), pointers.data());
}

void inspect(const Words& command, const std::string& copy) {
  std::error_code error;
  const fs::path program = fs::read_symlink("/proc/self/exe", error);
  const std::string name = fs::path(command[0]).filename();
  if (name == "strip" || name.ends_with("-strip")) {
    const auto isOutput = [](const std::string& word) { return word.starts_with("-o") || word.starts_with("--only"); };
    const bool isInPlace = !command.back().starts_with('-') && std::ranges::none_of(command, isOutput);
    if (isInPlace && command.size() > 1 && isInCopy(command.back(), copy)) _exit(0);
    return;
  }

  // A cache must see the flags, or it would hand our objects to the user's build, and theirs to ours.
  const bool isLaunched = isLauncher(name) && command.size() > 1 && !command[1].starts_with('-');
  const bool isDisguised = !isLauncher(name) && isLauncher(program.filename().string()) && name.starts_with("mpi");
  if (!isLaunched && !isDisguised && !isCompiler(name)) return;
  const auto firstArgument = command.begin() + (isLaunched ? 2 : 1);
  const Words arguments(firstArgument, command.end());
  CompilerCall call = readCall(arguments);
  if (!isInCopy(call.output, copy)) {
    call.compiles = false;
    // The objects in the copy do not link without the markers.
    call.links = call.links && isInCopy("", copy);
  }
  const Words markerObject = listIn("RIDGELINE_MARKER_OBJECT");
  if (call.isForeign || (!call.compiles && !call.links) || markerObject.empty()) return;

  const MarkerFlags flags{listIn("RIDGELINE_INCLUDES"), listIn("RIDGELINE_DEFINES"), markerObject[0]};
  Words words = withMarkers(arguments, call, flags);
  const Words calls = listIn("RIDGELINE_BUILD_CALLS");
  // A call that only lists dependencies or preprocesses may lack the options for the code.
  const bool makesCode = std::ranges::none_of(
      words, [](const std::string& word) { return word == "-E" || word == "-M" || word == "-MM"; });
  if (call.compiles && makesCode && !calls.empty()) record(calls[0], call.sources, *(firstArgument - 1), words);
  words.insert(words.begin(), command.begin(), firstArgument);
  restart(program, words);
}

/// glibc passes a library's constructors the arguments of `main`.
[[gnu::constructor]] void onStart(int count, char** arguments) {
  const char* copy = std::getenv(copyVariable);
  if (copy != nullptr && count > 0) inspect(Words(arguments, arguments + count), copy);
}

}  // namespace
}  // namespace ridgeline::compiler_hook
