#include <array>
#include <vector>

#include "base/descriptor.hpp"
#include "programs/launch/sandbox/calls/handlers.hpp"

namespace ridgeline::sandbox {
namespace {

// The kernel's own limits.
constexpr std::size_t longestInterpreterLine = 255;
constexpr int mostInterpreters = 5;

/// The interpreter that a script's first line names, and its one argument if it has any. Empty for any other file.
std::vector<std::string> interpreterOf(const Entry& file) {
  std::array<char, longestInterpreterLine + 1> start{};
  if (file.status.isFile()) Descriptor::open(file.physical.c_str(), O_RDONLY).read(start.data(), start.size() - 1);
  std::string line(start.data());
  if (!line.starts_with("#!")) return {};
  constexpr const char* blanks = " \t";
  line = line.substr(0, line.find('\n')).substr(2);
  line.erase(line.find_last_not_of(blanks) + 1).erase(0, line.find_first_not_of(blanks));
  if (line.empty()) return {};
  const std::size_t gap = line.find_first_of(blanks);
  if (gap == std::string::npos) return {line};
  return {line.substr(0, gap), line.substr(line.find_first_not_of(blanks, gap))};
}

void prepareToRun(const Context& context, const Entry& entry) {
  const FileStatus& status = entry.status;
  if (!status.isFile()) return;
  // The kernel would run it without its rights, and so it would do other work than in the first run.
  if ((status.mode & S_ISUID) != 0 && status.owner != geteuid()) throw Blocked{Block::setUserId, entry.path};
  context.inputs.read(entry);
}

/// Puts `words` in the place of the first word of the list that the call has as argument `index`.
void replaceFirstWord(Call& call, std::size_t index, const std::vector<std::string>& words) {
  std::string list;
  for (const std::string& word : words) list += bytesOf(call.place({word.c_str(), word.size() + 1}));
  const std::uint64_t first = call.arguments[index];
  for (std::uint64_t at = first; at != 0; at += sizeof at) {
    const auto word = call.memory().read<std::uint64_t>(at);
    if (word == 0) break;
    if (at != first) list += bytesOf(word);
  }
  call.arguments[index] = call.place(list.append(sizeof first, '\0'));
}

}  // namespace

// Left to itself, the kernel would look for an interpreter among the real files, and tell it the sandbox's own path of
// the script.
void execute(const Context& context, Call& call, PathArgument argument, Entry entry) {
  const std::string given = call.pathAt(argument.path);
  std::vector<std::string> words{argument.directory && call.intAt(0) != AT_FDCWD ? entry.path : given};
  bool isDiverted = entry.isDiverted;
  for (int depth = 0;; ++depth) {
    prepareToRun(context, entry);
    const std::vector<std::string> interpreter = interpreterOf(entry);
    if (interpreter.empty()) break;
    if (depth == mostInterpreters) throw Failed{ELOOP};
    passOnFailure(access(entry.physical.c_str(), X_OK));
    words.insert(words.begin(), interpreter.begin(), interpreter.end());
    entry = context.lookUp(call, AT_FDCWD, interpreter.front(), Follow::yes);
    isDiverted = isDiverted || entry.isDiverted;
  }
  if (!isDiverted) return;
  requireExisting(entry);
  // A program finds its libraries and its data from its own path.
  call.setPath(argument.path, entry.status.isFile() ? context.overlay.placeUnderOwnName(entry) : entry.physical);
  if (words.size() > 1) replaceFirstWord(call, argument.path + 1, words);
}

}  // namespace ridgeline::sandbox
