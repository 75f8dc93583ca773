#include "probe/threads/lifecycle.hpp"

#include <sys/mman.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/descriptor.hpp"
#include "probe/clock.hpp"
#include "probe/counters/counter_client.hpp"
#include "probe/journal/crash.hpp"
#include "probe/replay/seeds/entropy.hpp"
#include "probe/sampling/sampling.hpp"
#include "probe/threads/pinning.hpp"

namespace ridgeline::probe {

constinit thread_local Thread* currentThread = nullptr;

namespace {

pthread_once_t started = PTHREAD_ONCE_INIT;
pthread_key_t threadEnd;
// Copied, because the program may clear its environment before it forks.
std::array<char, PATH_MAX> directory;
// Raw storage, so that no constructor of ours can overwrite a plan that an earlier library's constructor had us read.
alignas(protocol::Plan) std::array<std::byte, sizeof(protocol::Plan)> planBytes;
Process* process = nullptr;
/// Shared by all that descend from one exec by forks. Null without pins.
std::atomic<std::uint32_t>* forkCount = nullptr;
/// The slot of the child that this thread is forking.
[[gnu::tls_model("initial-exec")]] constinit thread_local std::uint32_t childSlot = 0;
/// Tells that child from its siblings, in the same way in every run.
[[gnu::tls_model("initial-exec")]] constinit thread_local std::uint64_t childIdentity = 0;
/// Set in the thread that starts the probe. The start may call a program's own allocator, which may read the clock.
[[gnu::tls_model("initial-exec")]] constinit thread_local bool isStarter = false;

const protocol::Plan* readPlan() {
  const char* variable = secure_getenv(protocol::directoryVariable);
  if (variable == nullptr) return nullptr;
  std::strncpy(directory.data(), variable, directory.size() - 1);
  std::array<char, PATH_MAX + NAME_MAX> path{};
  std::snprintf(path.data(), path.size(), "%s/%s", directory.data(), protocol::planFileName);
  const auto* plan = reinterpret_cast<const protocol::Plan*>(planBytes.data());
  return Descriptor::open(path.data(), O_RDONLY).readValue(planBytes) && isValid(*plan) ? plan : nullptr;
}

void noteCpu(Thread& thread) {
  if (thread.record.pinned == 0) thread.record.cpu = sched_getcpu();
}

void recordLifetime(Thread& thread) {
  std::array<std::uint64_t, protocol::maxSlots> slots{};
  Snapshot snapshot{{slots.data(), thread.scratch.slots.size()}};
  ThreadCounters& counters = thread.counters;
  if (!counters.read(snapshot)) return;
  clear(thread.lifetime, snapshot.slots.size());
  counters.accumulate(counters.first(), snapshot, thread.lifetime);
  addInterval(thread.lifetime, counters.beginTime(), counters.clampToEnd(now()));
  thread.lifetime.calls = 1;
  thread.lifetime.mpiTime = thread.mpiTime;
}

/// A key's destructor, so that it also runs after `pthread_exit` and a cancellation.
void endThread(void* /*key*/) {
  Thread* thread = currentThread;
  if (thread == nullptr) return;
  noteCpu(*thread);
  thread->counters.end();
  recordLifetime(*thread);
  thread->lease.release();
  thread->usage.update(thread->record);
  endSampling();
}

void attach(Thread& thread) {
  currentThread = &thread;
  thread.stackBase = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  pthread_setspecific(threadEnd, &thread);
  noteCpu(thread);
  if (thread.process.plan().pass == protocol::Pass::timed) thread.usage.begin(thread.record, thread.routine == nullptr);
  beginSampling(thread);
  thread.counters.begin(thread.lease.slot);
}

void beginReplay(Process* parent) {
  ProcessLog& log = process->replayLog();
  if (parent != nullptr) {
    log.begin(parent->replayLog(), childIdentity);
    return;
  }
  log.begin(process->plan().replay, directory.data());
  if (log.mode() != protocol::Replay::off) noteInheritedDescriptors();
}

void startProcess(const protocol::Plan& plan) {
  Process* parent = process;
  Thread* forkedFrom = std::exchange(currentThread, nullptr);
  process = Process::create(plan, directory.data(), forkedFrom, childSlot);
  Thread* main = process != nullptr ? process->addThread(nullptr) : nullptr;
  if (main == nullptr) {
    process = nullptr;
    return;
  }
  beginReplay(parent);
  if (childSlot > 0) pinCaller(*main);
  attach(*main);
}

/// Forked workers go through the list like threads. They do so on their own, because most forks only lead to an exec.
void beforeFork() {
  if (process == nullptr) return;
  Thread* forking = currentThread != nullptr ? currentThread : process->firstThread();
  childIdentity = forking->replayLog.identity().nextFork();
  if (forkCount != nullptr) childSlot = ++*forkCount;
}

void shareForkCount() {
  void* page = mmap(nullptr, sizeof *forkCount, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page != MAP_FAILED) forkCount = static_cast<std::atomic<std::uint32_t>*>(page);
}

void restartInChild() {
  if (process == nullptr) return;
  const KeepErrno keepErrno;
  for (Thread* thread = process->firstThread(); thread != nullptr; thread = thread->next) thread->counters.abandon();
  abandonSampling();
  startProcess(process->plan());
}

void start() {
  const KeepErrno keepErrno;
  isStarter = true;
  const protocol::Plan* plan = readPlan();
  if (plan == nullptr || pthread_key_create(&threadEnd, endThread) != 0) return;
  if (plan->holder == protocol::Holder::probe) claimHardwareCounters(directory.data());
  if (plan->cpuCount > 0) shareForkCount();
  pthread_atfork(beforeFork, nullptr, restartInChild);
  startProcess(*plan);
}

/// The main thread is pinned no earlier than this: OpenMP and BLAS libraries size their pools in their constructors,
/// by the CPUs that they see.
[[gnu::constructor]] void onLoad() {
  if (currentProcess() == nullptr) return;
  const KeepErrno keepErrno;
  findKernelClock();
  if (process->plan().pass == protocol::Pass::timed) recordCrashes();
  if (currentThread != nullptr) pinCaller(*currentThread);
}

[[gnu::destructor]] void onExit() { recordLifetimes(); }

}  // namespace

Process* currentProcess() {
  pthread_once(&started, start);
  return process;
}

void startEarly() {
  // A sanitizer in the executable runs before libc has an environment, and so before there is a plan to find.
  if (!isStarter && environ != nullptr) currentProcess();
}

const char* runDirectory() { return directory.data(); }

Thread* adoptCaller() {
  if (currentProcess() == nullptr || currentThread != nullptr) return currentThread;
  const KeepErrno keepErrno;
  if (Thread* thread = process->addThread(process->firstThread())) beginThread(*thread);
  return currentThread;
}

void beginThread(Thread& thread) {
  const KeepErrno keepErrno;
  pinCaller(thread);
  attach(thread);
}

void recordLifetimes() {
  if (process == nullptr || process->pid() != getpid()) return;
  if (currentThread != nullptr) noteCpu(*currentThread);
  for (Thread* thread = process->firstThread(); thread != nullptr; thread = thread->next) {
    thread->counters.whileRunning([&] { recordLifetime(*thread); });
  }
  // Afterwards, so that the time which this takes is in nobody's lifetime.
  for (Thread* thread = process->firstThread(); thread != nullptr; thread = thread->next) {
    thread->counters.whileRunning([&] { thread->usage.update(thread->record); });
  }
  process->replayLog().finish();
}

}  // namespace ridgeline::probe
