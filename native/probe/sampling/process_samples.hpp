#pragma once

#include "probe/sampling/module_table.hpp"
#include "protocol/sample_writer.hpp"

namespace ridgeline::probe {

/// What the threads of a process share to take samples. Most processes of a script end before their first sample, so
/// that is when it is made.
struct ProcessSamples {
  /// Null while another thread makes it, and for good if there is no room for it.
  static ProcessSamples* get();

  /// In the child of a fork, which needs a file of its own.
  static void abandon();

  protocol::SampleWriter& writer;
  ModuleTable& modules;
};

}  // namespace ridgeline::probe
