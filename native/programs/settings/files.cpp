#include "programs/settings/files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <sstream>

#include "backend/events/spelling.hpp"
#include "base/descriptor.hpp"
#include "programs/settings/refusal.hpp"

namespace ridgeline::settings {
namespace {

std::string inSysfs(const std::string& path) { return "/sys/devices/system/cpu/" + path; }

}  // namespace

bool exists(const std::string& path) { return access(inSysfs(path).c_str(), F_OK) == 0; }

std::vector<std::string> namesIn(const std::string& folder, std::string_view prefix) {
  std::vector<std::string> names;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(inSysfs(folder), absent)) {
    if (std::string name = entry.path().filename(); name.starts_with(prefix)) names.push_back(std::move(name));
  }
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> readWords(const std::string& path) {
  const std::string name = inSysfs(path);
  std::array<char, 4096> text{};
  const Descriptor file = Descriptor::open(name.c_str(), O_RDONLY);
  const long length = file ? file.read(text.data(), text.size()) : -1;
  if (length < 0) throw Refusal::ofSystem(errno, "read", name);
  return wordsOf({text.data(), static_cast<std::size_t>(length)});
}

std::string readWord(const std::string& path) {
  const std::vector<std::string> words = readWords(path);
  if (words.empty()) throw Refusal("failed", inSysfs(path) + " is empty.");
  return words.front();
}

void writeWord(const std::string& path, const std::string& word) {
  const std::string name = inSysfs(path);
  const std::string line = word + "\n";
  const Descriptor file = Descriptor::open(name.c_str(), O_WRONLY | O_TRUNC | O_NOFOLLOW);
  if (!file || write(file.get(), line.data(), line.size()) < 0) throw Refusal::ofSystem(errno, "write", name);
}

std::vector<std::string> wordsOf(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

std::uint64_t toNumber(const std::string& word) {
  if (const auto number = events::parseDigits(word, 10)) return *number;
  throw Refusal("invalid", "A whole number was expected.");
}

}  // namespace ridgeline::settings
