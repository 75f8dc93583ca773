#pragma once

#include <string>
#include <vector>

#include "base/descriptor.hpp"
#include "protocol/history.hpp"

namespace ridgeline::launch {

/// The launcher's part in recording a run that later ones are to repeat. See protocol/history.hpp.
class FirstRun {
 public:
  /// Before the fork. Without room for the files, nothing is recorded, and the run goes ahead all the same.
  explicit FirstRun(char** argv);
  FirstRun(const FirstRun&) = delete;
  FirstRun& operator=(const FirstRun&) = delete;
  /// The run has ended.
  ~FirstRun();

  /// After the fork, and before the program starts.
  void begin(pid_t program);

 private:
  /// A pipe that was made for this program alone, as by `<(zcat mesh.gz)`. It reads a new one that we feed.
  struct Relay {
    Descriptor source;
    Descriptor sink;
    std::string copyPath;
  };

  void append(protocol::HistoryRecord record) const;
  void interpose(int descriptor);
  static void pump(const Relay& relay);

  std::string directory_;
  Descriptor history_;
  std::vector<Relay> relays_;
};

}  // namespace ridgeline::launch
