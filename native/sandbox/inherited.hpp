#pragma once

#include <vector>

#include "base/descriptor.hpp"
#include "sandbox/files/inputs.hpp"

namespace ridgeline::sandbox {

/// Replaces the descriptors that the program is about to inherit, since the filter lets it use any that it has.
///
/// A file is opened anew, at the position that the first run found. A pipe whose contents the first run kept becomes
/// that copy. Output goes nowhere. Any other pipe or socket becomes a decoy, which shows whether the program used it.
class InheritedDescriptors {
 public:
  InheritedDescriptors(const Settings& settings, const History& history, const Overlay& overlay, InputCheck& inputs);

  /// Once the program has ended.
  void reportUse(Reporter& reporter) const;

 private:
  struct Decoy {
    int number;
    /// The launcher's end. The program's end has one byte to read.
    Descriptor end;
  };

  Descriptor addDecoy(int number);

  std::vector<Decoy> decoys_;
};

}  // namespace ridgeline::sandbox
