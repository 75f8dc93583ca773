#include "programs/launch/sandbox/trace/tracer.hpp"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <utility>

#include "programs/launch/proc.hpp"
#include "programs/launch/sandbox/trace/filter.hpp"

namespace ridgeline::sandbox {
namespace {

/// PTRACE_O_TRACESYSGOOD marks the stop at the end of a call like this.
constexpr int returnSignal = SIGTRAP | 0x80;

unsigned long messageOf(pid_t task) {
  unsigned long message = 0;
  ptrace(PTRACE_GETEVENTMSG, task, nullptr, &message);
  return message;
}

Call::Arguments argumentsOf(Registers registers) {
  Call::Arguments arguments{};
  for (std::size_t index = 0; index < arguments.size(); ++index) arguments[index] = registers.argument(index);
  return arguments;
}

void replaceCall(pid_t task, Registers registers, long number, const Call::Arguments& arguments) {
  for (std::size_t index = 0; index < arguments.size(); ++index) registers.argument(index) = arguments[index];
  registers.setNumber(task, number);
  registers.store(task);
}

void answerCall(pid_t task, Registers registers, long answer) {
  registers.setNumber(task, -1);
  registers.result() = static_cast<std::uint64_t>(answer);
  registers.store(task);
}

}  // namespace

Tracer::Tracer(pid_t program, Processes& processes, Handler handler)
    : processes_(processes), handler_(std::move(handler)) {
  constexpr long options = PTRACE_O_EXITKILL | PTRACE_O_TRACESECCOMP | PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACEEXEC |
                           PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK;
  if (ptrace(PTRACE_SEIZE, program, nullptr, options) != 0) throw Blocked{Block::noTracing, describeError(errno)};
  tasks_[program] = {};
}

void Tracer::run() {
  for (;;) {
    int status = 0;
    const pid_t task = waitpid(-1, &status, __WALL);
    if (task < 0 && errno != EINTR) return;
    if (task < 0) continue;
    if (!WIFSTOPPED(status)) {
      onEnd(task);
    } else if (tasks_.contains(task)) {
      onStop(task, status);
    } else if (status >> 16 == PTRACE_EVENT_STOP) {
      unannounced_.insert(task);
    }
    if (!WIFSTOPPED(status) || unannounced_.contains(task)) adoptOrphans();
  }
}

void Tracer::adoptOrphans() {
  std::erase_if(unannounced_, [this](pid_t task) {
    const bool isProcess = syscall(SYS_tgkill, task, task, 0) == 0;
    if (!isProcess || processes_.isOwn(launch::parentOf(task))) return false;
    processes_.addProcess(task, 0);
    resume(task);
    return true;
  });
}

void Tracer::onStop(pid_t task, int status) {
  const int signal = WSTOPSIG(status);
  switch (status >> 16) {
    case PTRACE_EVENT_SECCOMP: onCall(task); break;
    case PTRACE_EVENT_CLONE:
    case PTRACE_EVENT_FORK:
    case PTRACE_EVENT_VFORK: onClone(task); break;
    case PTRACE_EVENT_EXEC: onExec(task); break;
    case PTRACE_EVENT_STOP:
      if (signal == SIGTRAP) break;
      // A signal has stopped its process, and it is to stay so until SIGCONT.
      ptrace(PTRACE_LISTEN, task, nullptr, nullptr);
      return;
    default:
      if (signal != returnSignal) return onSignal(task, signal);
      onReturn(task);
  }
  resume(task);
}

void Tracer::onCall(pid_t task) {
  Registers registers;
  if (!registers.load(task)) return;
  if (messageOf(task) == foreignArchitecture) throw Blocked{Block::systemCall, "a system call of a 32-bit program"};
  if (!findBuffer(task, registers)) return;
  Task& state = tasks_[task];
  Call call{processes_.processOf(task), task, registers.number(), argumentsOf(registers), state.buffer};
  try {
    handler_(call);
  } catch (const Failed& failed) {
    call.answer = -failed.error;
  }
  if (call.answer) return answerCall(task, registers, *call.answer);
  const bool isChanged = call.number != registers.number() || call.arguments != argumentsOf(registers);
  if (isChanged) replaceCall(task, registers, call.number, call.arguments);
  if (isChanged || call.afterwards) {
    state.pending = {isChanged ? std::optional(registers) : std::nullopt,
                     call.afterwards ? std::move(call.afterwards) : std::identity()};
  }
}

bool Tracer::findBuffer(pid_t task, Registers registers) {
  Task& state = tasks_[task];
  std::vector<std::uint64_t>& spare = spareBuffers_[processes_.processOf(task)];
  if (state.buffer == 0 && !spare.empty()) {
    state.buffer = spare.back();
    spare.pop_back();
  }
  if (state.buffer != 0) return true;
  // The stack will not do: a goroutine's or a signal handler's may have no room to spare.
  replaceCall(task, registers, SYS_mmap,
              {0, Call::bufferBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, ~std::uint64_t{0}, 0});
  state.pending = {registers, nullptr};
  return false;
}

void Tracer::onReturn(pid_t task) {
  Task& state = tasks_[task];
  const std::optional<Pending> pending = std::exchange(state.pending, std::nullopt);
  Registers registers;
  if (!pending || !registers.load(task)) return;
  const auto result = static_cast<long>(registers.result());
  registers = pending->registers.value_or(registers);
  if (pending->afterwards || result < 0) {
    try {
      registers.result() = static_cast<std::uint64_t>(pending->afterwards ? pending->afterwards(result) : result);
    } catch (const Failed& failed) {
      registers.result() = static_cast<std::uint64_t>(-failed.error);
    }
  } else {
    state.buffer = static_cast<std::uint64_t>(result);
    registers.repeatCall();
  }
  registers.store(task);
}

void Tracer::onClone(pid_t parent) {
  const auto child = static_cast<pid_t>(messageOf(parent));
  if (child == 0 || tasks_.contains(child)) return;
  const pid_t process = processes_.processOf(parent);
  if (syscall(SYS_tgkill, process, child, 0) == 0) {
    processes_.addThread(child, process);
  } else {
    processes_.addProcess(child, process);
    tasks_[parent].pending = {std::nullopt, [this](long id) { return processes_.shownIdOf(static_cast<pid_t>(id)); }};
  }
  tasks_[child] = {};
  if (unannounced_.erase(child) > 0) resume(child);
}

void Tracer::onExec(pid_t process) {
  // Another thread than the main one takes the process's id when it calls exec.
  if (const auto former = static_cast<pid_t>(messageOf(process)); former != process) onEnd(former);
  tasks_[process] = {};
  spareBuffers_.erase(process);
}

void Tracer::onSignal(pid_t task, int signal) {
  siginfo_t info{};
  if (ptrace(PTRACE_GETSIGINFO, task, nullptr, &info) == 0) {
    const bool hasSender =
        signal == SIGCHLD || info.si_code == SI_USER || info.si_code == SI_TKILL || info.si_code == SI_QUEUE;
    if (hasSender) {
      info.si_pid = processes_.shownIdOf(info.si_pid);
      ptrace(PTRACE_SETSIGINFO, task, nullptr, &info);
    }
  }
  resume(task, signal);
}

void Tracer::onEnd(pid_t task) {
  const pid_t process = processes_.processOf(task);
  if (task == process) {
    spareBuffers_.erase(process);
  } else if (const std::uint64_t buffer = tasks_[task].buffer; buffer != 0) {
    spareBuffers_[process].push_back(buffer);
  }
  tasks_.erase(task);
  unannounced_.erase(task);
  processes_.remove(task);
}

void Tracer::resume(pid_t task, int signal) {
  ptrace(tasks_[task].pending ? PTRACE_SYSCALL : PTRACE_CONT, task, nullptr, static_cast<long>(signal));
}

}  // namespace ridgeline::sandbox
