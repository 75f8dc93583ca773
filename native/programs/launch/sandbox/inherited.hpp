#pragma once

#include <vector>

#include "base/descriptor.hpp"
#include "programs/launch/sandbox/files/inputs.hpp"

namespace ridgeline::sandbox {

/// Replaces the descriptors that the program is about to inherit, since the filter lets it use any that it has.
///
/// A file is opened anew, at the position that the first run found. A pipe whose contents the first run kept becomes
/// a new pipe, which is fed from that copy. Output goes nowhere. Any other pipe or socket becomes a decoy, which shows
/// whether the program used it.
class InheritedDescriptors {
 public:
  InheritedDescriptors(const Settings& settings, const History& history, const Overlay& overlay, InputCheck& inputs);

  /// In the launcher, after its last fork.
  void startFeeding();
  /// In a child of the launcher that runs no other program. Its ends of the pipes would keep them from ending.
  void leaveFeeding() { feeds_.clear(); }
  /// Once the program has ended.
  void reportUse(Reporter& reporter) const;

 private:
  struct Decoy {
    int number;
    /// The launcher's end. The program's end has one byte to read.
    Descriptor end;
  };

  struct Feed {
    Descriptor copy;
    Descriptor pipe;
  };

  // Both return the program's end.
  Descriptor addDecoy(int number);
  Descriptor addFeed(Descriptor copy);

  std::vector<Feed> feeds_;
  std::vector<Decoy> decoys_;
};

}  // namespace ridgeline::sandbox
