#include "probe/lifecycle.hpp"

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/descriptor.hpp"
#include "probe/clock.hpp"
#include "probe/pinning.hpp"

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

const protocol::Plan* readPlan() {
  const char* variable = secure_getenv(protocol::directoryVariable);
  if (variable == nullptr) return nullptr;
  std::strncpy(directory.data(), variable, directory.size() - 1);
  std::array<char, PATH_MAX + NAME_MAX> path{};
  std::snprintf(path.data(), path.size(), "%s/%s", directory.data(), protocol::planFileName);
  const auto* plan = reinterpret_cast<const protocol::Plan*>(planBytes.data());
  return Descriptor::open(path.data(), O_RDONLY).readValue(planBytes) && isValid(*plan) ? plan : nullptr;
}

void pin(Thread& thread) {
  const protocol::Plan& plan = thread.process.plan();
  if (plan.cpuCount == 0 || thread.record.pinned != 0) return;
  const int cpu = pinCaller(plan, thread.index);
  if (cpu < 0) {
    thread.process.journal().report(protocol::Fault::cpuRefused);
    return;
  }
  thread.record.cpu = cpu;
  thread.record.pinned = 1;
}

void noteCpu(Thread& thread) {
  if (thread.record.pinned == 0) thread.record.cpu = sched_getcpu();
}

void recordLifetime(Thread& thread) {
  std::array<std::uint64_t, protocol::maxSlots> slots{};
  Sample sample{{slots.data(), thread.scratch.slots.size()}};
  Sampler& sampler = thread.sampler;
  if (!sampler.read(sample)) return;
  clear(thread.lifetime, sample.slots.size());
  sampler.accumulate(sampler.first(), sample, thread.lifetime);
  addInterval(thread.lifetime, sampler.beginTime(), sampler.clampToEnd(now()));
  thread.lifetime.calls = 1;
}

/// A key's destructor, so that it also runs after `pthread_exit` and a cancellation.
void endThread(void* /*key*/) {
  Thread* thread = currentThread;
  if (thread == nullptr) return;
  noteCpu(*thread);
  thread->sampler.end();
  recordLifetime(*thread);
}

void attach(Thread& thread) {
  currentThread = &thread;
  thread.stackBase = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  pthread_setspecific(threadEnd, &thread);
  noteCpu(thread);
  thread.sampler.begin(thread.index);
}

void startProcess(const protocol::Plan& plan) {
  Thread* forkedFrom = std::exchange(currentThread, nullptr);
  process = Process::create(plan, directory.data(), forkedFrom);
  Thread* main = process != nullptr ? process->addThread(nullptr) : nullptr;
  if (main == nullptr) {
    process = nullptr;
    return;
  }
  if (forkedFrom != nullptr) {
    main->record.cpu = forkedFrom->record.cpu;
    main->record.pinned = forkedFrom->record.pinned;
  }
  attach(*main);
}

void countFork() {
  if (process != nullptr) process->clockLog().countFork();
}

void restartInChild() {
  if (process == nullptr) return;
  const KeepErrno keepErrno;
  for (Thread* thread = process->firstThread(); thread != nullptr; thread = thread->next) thread->sampler.abandon();
  startProcess(process->plan());
}

void start() {
  const KeepErrno keepErrno;
  const protocol::Plan* plan = readPlan();
  if (plan == nullptr || pthread_key_create(&threadEnd, endThread) != 0) return;
  pthread_atfork(countFork, nullptr, restartInChild);
  startProcess(*plan);
}

/// The main thread is pinned no earlier than this: OpenMP and BLAS libraries size their pools in their constructors,
/// by the CPUs that they see.
[[gnu::constructor]] void onLoad() {
  if (currentProcess() == nullptr) return;
  const KeepErrno keepErrno;
  findKernelClock();
  if (currentThread != nullptr) pin(*currentThread);
}

[[gnu::destructor]] void onExit() { recordLifetimes(); }

}  // namespace

Process* currentProcess() {
  pthread_once(&started, start);
  return process;
}

Thread* adoptCaller() {
  if (currentProcess() == nullptr || currentThread != nullptr) return currentThread;
  const KeepErrno keepErrno;
  if (Thread* thread = process->addThread(process->firstThread())) beginThread(*thread);
  return currentThread;
}

void beginThread(Thread& thread) {
  const KeepErrno keepErrno;
  pin(thread);
  attach(thread);
}

void recordLifetimes() {
  if (process == nullptr || process->pid() != getpid()) return;
  if (currentThread != nullptr) noteCpu(*currentThread);
  for (Thread* thread = process->firstThread(); thread != nullptr; thread = thread->next) {
    if (!thread->sampler.hasEnded()) recordLifetime(*thread);
  }
  process->clockLog().save();
}

}  // namespace ridgeline::probe
