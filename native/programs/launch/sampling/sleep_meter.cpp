#include "programs/launch/sampling/sleep_meter.hpp"

#include <algorithm>
#include <cerrno>
#include <string_view>
#include <utility>

#include "base/clock.hpp"
#include "base/task_file.hpp"

namespace ridgeline::launch {

SleepMeter::SleepMeter(pid_t process, pid_t task)
    : process_(process), task_(task), lookedAt_(now()), settled_(lookedAt_ - readAccount().runnable) {}

SleepMeter::Account SleepMeter::readAccount() const {
  const TaskFile file(task_, "schedstat", process_);
  const auto column = [&](int index) { return static_cast<std::uint64_t>(file.column(index).value_or(0)); };
  return {column(0) + column(1), column(2)};
}

std::optional<SleepMeter::Sleep> SleepMeter::look() {
  const std::uint64_t time = now();
  const std::uint64_t interval = time - std::exchange(lookedAt_, time);
  // The file reads "running", or ends in the stack pointer and the program counter.
  errno = 0;
  const TaskFile file(task_, "syscall", process_);
  const std::string_view text = file.text();
  hasEnded_ = text.empty() && syscall(SYS_tgkill, process_, task_, 0) != 0 && errno == ESRCH;
  const std::size_t last = text.rfind(' ');
  if (last == std::string_view::npos) return std::nullopt;
  const auto numberAfter = [&](std::size_t space) { return std::strtoull(&text[space + 1], nullptr, 16); };
  const unwind::Registers registers(numberAfter(last), numberAfter(text.rfind(' ', last - 1)));
  // A thread that has ended, but has not been waited for, has no registers.
  if (registers.pc == 0) return std::nullopt;

  // On a busy node the launcher tends to get a CPU just when a thread has gone to sleep. So the samples together never
  // get more than the time in which the scheduler did not know the thread as runnable.
  const Account account = readAccount();
  const auto unsettled = static_cast<std::int64_t>(time - account.runnable - settled_);
  const std::uint64_t nanoseconds =
      std::min(interval, static_cast<std::uint64_t>(std::max<std::int64_t>(unsettled, 0)));
  settled_ += nanoseconds;
  const bool hasNotRun = std::exchange(turns_, account.turns) == account.turns && account.turns != 0;
  return Sleep{registers, nanoseconds, hasNotRun};
}

bool SleepMeter::isStillAsleep() const { return readAccount().turns == turns_; }

}  // namespace ridgeline::launch
