#pragma once

#include <set>
#include <string>

#include "programs/launch/sandbox/files/overlay.hpp"
#include "programs/launch/sandbox/history.hpp"
#include "programs/launch/sandbox/report.hpp"

namespace ridgeline::sandbox {

/// Notices files that are not as the first run found them. The rewind has undone what the probe saw. What a static
/// program or a stranger did is known only by the dates of the files.
class InputCheck {
 public:
  InputCheck(const Overlay& overlay, const History& history, const Settings& settings, Reporter& reporter)
      : overlay_(overlay), history_(history), settings_(settings), reporter_(reporter) {}

  /// Whether the entry is a real file or directory, and neither the kernel's nor ours.
  [[nodiscard]] bool isInput(const Entry& entry) const;
  /// Whether the entry is an input that came into being after the first run had started.
  [[nodiscard]] bool isNew(const Entry& entry) const;
  /// Whether the entry is one of Ridgeline's own directories, inside a real one.
  [[nodiscard]] bool isOurs(const Entry& entry) const;
  /// Whether the entry is so new that the first run cannot have seen it.
  [[nodiscard]] bool isAfterFirstRun(const Entry& entry) const {
    return isNew(entry) && entry.status.born > history_.end();
  }

  /// The program is about to learn that the entry exists.
  void look(const Entry& entry);
  /// The program is about to read or run the file. A hollow copy gets its bytes.
  void read(const Entry& file);
  /// The program is about to find the entry in its directory.
  void list(const Entry& entry);
  /// The program is about to make or change the entry. If it is new, the first run has listed it no earlier than this.
  void checkListing(const Entry& entry);
  /// As `Overlay::makePrivate`. The copy of a file that has changed is marked, for whoever reads it later.
  void makePrivate(Entry& file);

 private:
  [[nodiscard]] bool hasChanged(const Entry& file) const;

  const Overlay& overlay_;
  const History& history_;
  const Settings& settings_;
  Reporter& reporter_;
  std::int64_t began_ = protocol::timeOfDay();
  /// The new paths that the program has found in a listing.
  std::set<std::string> listed_;
};

}  // namespace ridgeline::sandbox
