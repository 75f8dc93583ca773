#include "programs/launch/sandbox/history.hpp"

#include <algorithm>
#include <filesystem>

#include "base/bytes.hpp"
#include "base/file_contents.hpp"
#include "base/split.hpp"
#include "programs/launch/sandbox/paths.hpp"
#include "protocol/rank.hpp"

namespace ridgeline::sandbox {
namespace {

/// Nothing at the end, or at a record that a full disk cut short.
std::optional<Change> takeChange(std::string_view& bytes) {
  protocol::HistoryRecord record;
  if (!take(bytes, record) || record.size < sizeof record || record.size - sizeof record > bytes.size()) return {};
  const std::vector<std::string> texts = split(bytes.substr(0, record.size - sizeof record), '\0');
  bytes.remove_prefix(record.size - sizeof record);
  if (texts.size() != 3) return {};
  return Change{record, texts[0], texts[1]};
}

}  // namespace

History::History(const std::string& replayDirectory) {
  std::error_code missing;
  for (const auto& file : std::filesystem::directory_iterator(replayDirectory, missing)) {
    if (file.path().extension() != protocol::historySuffix) continue;
    const bool isOfThisHost = file.path().stem() == hostName();
    const std::string contents = contentsOf(file.path());
    std::string_view bytes = contents;
    while (std::optional<Change> change = takeChange(bytes)) {
      change->isOfThisHost = isOfThisHost;
      add(std::move(*change));
    }
  }
  if (end_ < start_) end_ = never;
  std::ranges::stable_sort(changes_, {}, &Change::time);
  std::ranges::reverse(changes_);
}

void History::add(Change change) {
  const bool isOfThisRank = change.isOfThisHost && change.detail == protocol::rankOfThisProcess().index;
  switch (change.event) {
    case Event::began:
      start_ = std::min(start_, change.time);
      if (isOfThisRank) launcher_ = change.id;
      break;
    case Event::ended: end_ = std::max(end_, change.time); break;
    case Event::process:
      // A process has a record for each program that it runs.
      if (change.isOfThisHost && parents_.emplace(change.id, change.detail).second)
        children_.emplace(change.detail, change.id);
      break;
    case Event::descriptor:
      if (isOfThisRank) descriptors_.emplace(change.id, change);
      break;
    case Event::ipc:
      if (change.isOfThisHost) ipc_.emplace(std::pair(change.detail, change.id), std::move(change));
      break;
    case Event::bound: bound_.emplace(change.id, change.other); break;
    case Event::connected: connected_.emplace(change.id, change.other); break;
    case Event::listed: listings_[change.path] += change.other; break;
    default: changes_.push_back(std::move(change));
  }
}

std::vector<pid_t> History::childrenOf(pid_t parent) const {
  std::vector<pid_t> children;
  for (auto [child, last] = children_.equal_range(parent); child != last; ++child) children.push_back(child->second);
  // The kernel counts upwards from the parent's id, and wraps round.
  std::ranges::sort(children, {}, [parent](pid_t child) { return static_cast<unsigned>(child - parent); });
  return children;
}

protocol::HistoryRecord History::descriptor(int number) const {
  const auto found = descriptors_.find(number);
  return found == descriptors_.end() ? protocol::HistoryRecord{} : found->second;
}

History::Order History::orderIn(const std::string& directory) const {
  Order places;
  if (const auto found = listings_.find(directory); found != listings_.end()) {
    for (std::string& name : split(found->second, '/')) places.emplace(std::move(name), places.size());
  }
  return places;
}

const Change* History::firstUseOf(protocol::IpcKind kind, key_t key) const {
  const auto found = ipc_.find({static_cast<int>(kind), key});
  return found == ipc_.end() ? nullptr : &found->second;
}

}  // namespace ridgeline::sandbox
