#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "protocol/sandbox_report.hpp"

namespace ridgeline::sandbox {

using protocol::Block;
using protocol::Difference;

/// Thrown to end the run, before the call that cannot be contained is made.
struct Blocked {
  Block cause;
  std::string subject;
};

/// Thrown to let the program's call fail with this errno.
struct Failed {
  int error;
};

/// For a step that the kernel takes on the program's behalf: its failure is the program's.
inline void passOnFailure(long result) {
  if (result < 0) throw Failed{errno};
}

/// For a step that only the sandbox needs: the run cannot go on without it.
inline void requireScratch(bool succeeded) {
  if (!succeeded) throw Blocked{Block::scratchFailed, describeError(errno)};
}

/// Fills in the report.
class Reporter {
 public:
  explicit Reporter(protocol::SandboxReport& report) : report_(report) {}

  void block(const Blocked& blocked) {
    if (report_.block != Block::none) return;
    report_.blockSubject = subjectOf(blocked.subject);
    report_.block = blocked.cause;
  }

  void differ(Difference kind, std::string_view subject, std::uint64_t at = now()) {
    auto& occurrence = report_.differences[static_cast<std::size_t>(kind)];
    if (occurrence.at == 0) occurrence = {at, subjectOf(subject)};
  }

  void noteRandomDevice() { report_.openedRandomDevice = 1; }

 private:
  static protocol::Subject subjectOf(std::string_view text) {
    protocol::Subject subject{};
    text.copy(subject.data(), subject.size() - 1);
    return subject;
  }

  protocol::SandboxReport& report_;
};

}  // namespace ridgeline::sandbox
