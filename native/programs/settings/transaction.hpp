#pragma once

#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "programs/settings/change.hpp"

namespace ridgeline::settings {

/// The right to change the node, which one process has at a time, and the duty to change it back.
///
/// Each way back is in a journal before its change is made. So if this process is killed, the next one finds it there.
class Custody {
 public:
  /// Throws `Refusal` if another process has it.
  Custody();
  Custody(const Custody&) = delete;
  Custody& operator=(const Custody&) = delete;
  ~Custody();

  /// The journal is not empty: its process is at work, or was killed.
  static bool isOwed();

  void make(const Change& change);
  /// The changes so far outlast this process.
  void keep();
  /// Tries all, and then throws the first failure.
  void restore();

 private:
  void remember(const Change& wayBack);
  [[nodiscard]] Change wayBackFrom(const Change& change) const;
  [[nodiscard]] std::vector<std::string> readJournal() const;

  Descriptor journal_;
  std::vector<Change> waysBack_;
  /// From before the first change. The kernel shows the limits that are in effect, and turbo moves those.
  std::vector<Change> firstRanges_;
};

}  // namespace ridgeline::settings
