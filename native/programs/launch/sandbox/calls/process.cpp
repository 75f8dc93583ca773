#include <linux/perf_event.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/file_contents.hpp"
#include "programs/launch/sandbox/calls/clock_ids.hpp"
#include "programs/launch/sandbox/calls/handlers.hpp"

namespace ridgeline::sandbox {
namespace {

/// What a call does to the process that it names.
enum class Effect : std::uint8_t { none, changes, signals };

struct ProcessCall {
  long number;
  Effect effect;
  std::size_t process = 0;
  /// The argument that is a signal. A signal of 0 only asks whether the process exists.
  std::size_t signal = 0;
};

constexpr auto processCalls = std::to_array<ProcessCall>({
    {SYS_kill, Effect::signals, 0, 1},
    {SYS_tkill, Effect::signals, 0, 1},
    {SYS_rt_sigqueueinfo, Effect::signals, 0, 1},
    {SYS_tgkill, Effect::signals, 0, 2},
    {SYS_rt_tgsigqueueinfo, Effect::signals, 0, 2},
    {SYS_sched_setaffinity, Effect::changes},
    {SYS_sched_setparam, Effect::changes},
    {SYS_sched_setscheduler, Effect::changes},
    {SYS_sched_setattr, Effect::changes},
    {SYS_migrate_pages, Effect::changes},
    {SYS_move_pages, Effect::changes},
    {SYS_process_vm_writev, Effect::changes},
    {SYS_process_vm_readv, Effect::none},
    {SYS_sched_getaffinity, Effect::none},
    {SYS_sched_getparam, Effect::none},
    {SYS_sched_getscheduler, Effect::none},
    {SYS_sched_getattr, Effect::none},
    {SYS_sched_rr_get_interval, Effect::none},
    {SYS_get_robust_list, Effect::none},
    {SYS_getpriority, Effect::none, 1},
    {SYS_ioprio_get, Effect::none, 1},
});

/// Gives the kernel the real id in place of the one that the program knows, and returns it.
pid_t translate(const Context& context, Call& call, std::size_t argument) {
  const pid_t real = context.processes.realIdOf(call.intAt(argument));
  if (real != call.intAt(argument)) call.setInt(argument, real);
  return real;
}

void translateResult(const Context& context, Call& call) {
  call.afterwards = [&context](long id) { return context.processes.shownIdOf(static_cast<pid_t>(id)); };
}

void requireOwn(const Context& context, pid_t process) {
  if (process == 0 || context.processes.isOwn(process)) return;
  std::string name = contentsOf("/proc/" + std::to_string(process) + "/comm");
  std::erase(name, '\n');
  context.reachOutside(Block::process, std::to_string(process) + (name.empty() ? "" : " (" + name + ")"));
}

/// The program shares its process group with Ridgeline and the user's shell, which are spared.
void signalGroup(const Context& context, Call& call, pid_t target) {
  const pid_t group = target == 0 ? getpgid(call.process) : -target;
  std::vector<pid_t> members = context.processes.all();
  std::erase_if(members,
                [&](pid_t process) { return target == -1 ? process == call.process : getpgid(process) != group; });
  if (members.empty() && target != -1 && !context.processes.hasEnded(group)) return requireOwn(context, group);
  for (const pid_t member : members) passOnFailure(kill(member, call.intAt(1)));
  call.answer = members.empty() ? -ESRCH : 0;
}

void sendSignal(const Context& context, Call& call, const ProcessCall& kind) {
  const pid_t target = translate(context, call, 0);
  if (kind.signal == 2) translate(context, call, 1);
  if (call.intAt(kind.signal) == 0) return;
  if (target <= 0 && call.number == SYS_kill) return signalGroup(context, call, target);
  if (context.processes.isOwn(target) || !context.processes.hasEnded(target)) return requireOwn(context, target);
  // It waits for its parent, or its id is free and may be a stranger's soon.
  call.setInt(kind.signal, 0);
}

void limit(const Context& context, Call& call) {
  const pid_t process = translate(context, call, 0);
  if (call.arguments[2] == 0) return;
  requireOwn(context, process);
  // `ulimit -c` in a script is to succeed, and change nothing.
  if (call.intAt(1) == RLIMIT_CORE) call.arguments[2] = 0;
}

/// `ofProcess` is the value of the first argument for one process. That of a group or a user would reach strangers.
void setPriority(const Context& context, Call& call, int ofProcess) {
  if (call.intAt(0) == ofProcess) {
    requireOwn(context, translate(context, call, 1));
  } else {
    call.answer = 0;
  }
}

void waitForId(const Context& context, Call& call) {
  if (call.intAt(0) == P_PID || call.intAt(0) == P_PGID) translate(context, call, 1);
  if (call.arguments[2] == 0) return;
  const std::uint64_t address = call.arguments[2] + offsetof(siginfo_t, si_pid);
  call.afterwards = [&context, address, memory = call.memory()](long result) {
    if (result == 0) memory.writeBytes(address, bytesOf(context.processes.shownIdOf(memory.read<pid_t>(address))));
    return result;
  };
}

void translateClock(const Context& context, Call& call) {
  const auto clock = static_cast<unsigned>(call.intAt(0));
  if ((clock & cpuClockBit) == 0) return;
  const auto shown = static_cast<pid_t>(~clock >> clockKindBits);
  const auto difference = static_cast<unsigned>(shown ^ context.processes.realIdOf(shown));
  call.setInt(0, static_cast<int>(clock ^ (difference << clockKindBits)));
}

void createTimer(const Context& context, Call& call) {
  translateClock(context, call);
  if (call.arguments[1] == 0) return;
  auto event = call.memory().read<sigevent>(call.arguments[1]);
  if (event.sigev_notify != SIGEV_THREAD_ID) return;
  pid_t& thread = event._sigev_un._tid;
  thread = context.processes.realIdOf(thread);
  call.arguments[1] = call.place(bytesOf(event));
}

bool handleOwnIds(const Context& context, Call& call) {
  switch (call.number) {
    case SYS_getpid: call.answer = context.processes.shownIdOf(call.process); break;
    case SYS_gettid: call.answer = context.processes.shownIdOf(call.task); break;
    case SYS_getpgid:
    case SYS_getsid:
    case SYS_wait4: translate(context, call, 0); [[fallthrough]];
#ifdef SYS_getpgrp
    case SYS_getpgrp:
#endif
    case SYS_getppid:
    case SYS_setsid: translateResult(context, call); break;
    case SYS_setpgid:
      translate(context, call, 0);
      translate(context, call, 1);
      break;
    case SYS_waitid: waitForId(context, call); break;
    case SYS_clock_gettime:
    case SYS_clock_getres: translateClock(context, call); break;
    case SYS_timer_create: createTimer(context, call); break;
    default: return false;
  }
  return true;
}

}  // namespace

bool handleProcess(const Context& context, Call& call) {
  if (const auto* kind = std::ranges::find(processCalls, call.number, &ProcessCall::number);
      kind != processCalls.end()) {
    if (kind->effect == Effect::signals) {
      sendSignal(context, call, *kind);
    } else if (const pid_t process = translate(context, call, kind->process); kind->effect == Effect::changes) {
      if (context.processes.hasEnded(process) && !context.processes.isOwn(process)) throw Failed{ESRCH};
      requireOwn(context, process);
    }
    return true;
  }
  switch (call.number) {
    case SYS_prlimit64: limit(context, call); break;
    case SYS_setrlimit:
      if (call.intAt(0) == RLIMIT_CORE) call.answer = 0;
      break;
    case SYS_setpriority: setPriority(context, call, PRIO_PROCESS); break;
    case SYS_ioprio_set: setPriority(context, call, 1); break;
    case SYS_perf_event_open:
      if ((call.arguments[4] & PERF_FLAG_PID_CGROUP) == 0) translate(context, call, 1);
      break;
    case SYS_prctl:
      // The tracer could no longer see the descriptors of a process that may not dump its core.
      if (call.intAt(0) == PR_SET_DUMPABLE) call.answer = 0;
      if (call.intAt(0) == PR_SET_PTRACER && call.intAt(1) > 0) translate(context, call, 1);
      break;
    default: return handleOwnIds(context, call);
  }
  return true;
}

}  // namespace ridgeline::sandbox
