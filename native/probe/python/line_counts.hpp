// Shares the counting engine's totals out among Python's lines. Only the holder of the GIL calls anything here.
#pragma once

#include <cstdint>
#include <string_view>

#include "probe/process.hpp"

namespace ridgeline::probe::python {

/// A line that the server named.
struct Line {
  /// Its number.
  std::uint64_t hash = 0;
  std::string_view file;
  bool isCounted = false;
  std::uint64_t entries = 0;
  std::uint64_t ownInstructions = 0;
  /// The record lies in the journal of this process, which after a fork is the parent.
  const Process* process = nullptr;
  protocol::ScriptLineRecord* record = nullptr;
};

/// A thread, with its totals as they were when a line last took its share of them.
struct Worker {
  Worker* next = nullptr;
  Thread* thread = nullptr;
  Snapshot atStart;
  bool hasSnapshot = false;
  /// The counted line that it is in.
  Line* line = nullptr;
};

class LineCounts {
 public:
  explicit LineCounts(Process& process) : process_(process) {}

  [[nodiscard]] Process& process() const { return process_; }

  /// Null if there is no memory.
  Worker* addPythonThread(Thread& thread);

  /// From now on the thread works for this line, or for none.
  void moveTo(Worker& worker, Line* line);

  /// Notes that nothing more will be counted, and the named line that ran last.
  void recordEnd(protocol::ScriptLoss why, const Line* latest);

 private:
  protocol::ScriptLineRecord* recordOf(Line& line);
  void addNewThreads();
  /// Adds what `source` has done since the last call to `record`, which may be null. Returns its instructions.
  static std::uint64_t collect(Worker& source, Snapshot& scratch, protocol::ScriptLineRecord* record);
  /// Returns how many threads it read.
  std::size_t collectPool(Snapshot& scratch, protocol::ScriptLineRecord* record);
  void leave(Worker& worker, Line& line);

  Process& process_;
  /// The threads that run no Python code, such as OpenBLAS's. They work for the lines of those that do.
  Worker* pool_ = nullptr;
  Thread* newest_ = nullptr;
  /// The threads that are in a counted line.
  std::size_t openLines_ = 0;
};

}  // namespace ridgeline::probe::python
