#pragma once

#include <sys/types.h>

#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/history.hpp"

namespace ridgeline::sandbox {

using Event = protocol::HistoryRecord::Event;

struct Change : protocol::HistoryRecord {
  std::string path;
  std::string other;
  bool isOfThisHost = false;
};

/// What the first run recorded, on all its hosts. See protocol/history.hpp.
class History {
 public:
  /// The place of each name in a listing.
  using Order = std::map<std::string, std::size_t>;

  /// An empty `replayDirectory` gives the history of a run that has not happened.
  explicit History(const std::string& replayDirectory);

  // By `protocol::timeOfDay`.
  [[nodiscard]] std::int64_t start() const { return start_; }
  [[nodiscard]] std::int64_t end() const { return end_; }

  /// The changes to files, the latest first.
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }

  /// The process that launched this rank's program, or 0.
  [[nodiscard]] pid_t launcher() const { return launcher_; }
  /// In the order of their birth.
  [[nodiscard]] std::vector<pid_t> childrenOf(pid_t parent) const;
  /// Its mode is 0 if the first run had no such descriptor.
  [[nodiscard]] protocol::HistoryRecord descriptor(int number) const;
  /// Empty if the first run removed nothing there.
  [[nodiscard]] Order orderIn(const std::string& directory) const;
  /// The first request for that System V object, or null.
  [[nodiscard]] const Change* firstUseOf(protocol::IpcKind kind, key_t key) const;

  /// Whether the first run reached a server that was not its own at that port or socket path.
  [[nodiscard]] bool hasReachedStranger(int port, const std::string& path = "") const {
    return connected_.contains({port, path}) && !bound_.contains({port, path});
  }

 private:
  static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

  void add(Change change);

  std::int64_t start_ = never;
  std::int64_t end_ = 0;
  std::vector<Change> changes_;
  pid_t launcher_ = 0;
  std::map<pid_t, pid_t> parents_;
  std::multimap<pid_t, pid_t> children_;
  std::map<int, protocol::HistoryRecord> descriptors_;
  /// By directory, as in the records.
  std::map<std::string, std::string> listings_;
  std::map<std::pair<int, key_t>, Change> ipc_;
  std::set<std::pair<int, std::string>> bound_;
  std::set<std::pair<int, std::string>> connected_;
};

}  // namespace ridgeline::sandbox
