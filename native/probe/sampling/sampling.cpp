#include "probe/sampling/sampling.hpp"

#include <algorithm>

#include "probe/process.hpp"
#include "probe/sampling/process_samples.hpp"
#include "probe/sampling/sample_signal.hpp"
#include "probe/sampling/stacks.hpp"
#include "probe/sampling/thread_sampler.hpp"
#include "probe/sampling/zeros.hpp"

namespace ridgeline::probe {
namespace {

/// All the memory that one thread needs for its samples.
struct Workspace {
  SampleStacks stacks;
  ThreadSampler sampler;
  PathFinder paths;
};

[[gnu::tls_model("initial-exec")]] constinit thread_local Workspace* workspace = nullptr;
/// Set while the sampler may take a signal.
[[gnu::tls_model("initial-exec")]] constinit thread_local std::atomic<bool> isSampling = false;

/// Those of threads that have ended. Mapping a new one would double the cost of a thread.
constinit std::array<std::atomic<Workspace*>, 64> spares{};

Workspace* takeWorkspace() {
  for (std::atomic<Workspace*>& spare : spares) {
    if (spare.load(std::memory_order_relaxed) == nullptr) continue;
    if (Workspace* taken = spare.exchange(nullptr)) return taken;
  }
  auto* made = mapZeros<Workspace>();
  if (made != nullptr) made->stacks.protect();
  return made;
}

void giveBack(Workspace* unused) {
  for (std::atomic<Workspace*>& spare : spares) {
    if (Workspace* none = nullptr; spare.compare_exchange_strong(none, unused)) return;
  }
  syscall(SYS_munmap, unused, sizeof(Workspace));
}

void onSignal(const siginfo_t& info, const ucontext_t& context) {
  if (!isSampling) return;
  const KeepErrno keepErrno;
  std::pair signal{&info, &context};
  workspace->stacks.run(
      [](void* data) {
        const auto [ownInfo, ownContext] = *static_cast<decltype(signal)*>(data);
        workspace->sampler.onSignal(*ownInfo, *ownContext);
      },
      &signal);
}

void startTimers(int signal) {
  isSampling = false;
  workspace->sampler.start(signal);
  isSampling = true;
}

void stopTimers() {
  if (isSampling.exchange(false)) workspace->sampler.stop();
}

/// Runtimes such as Python's and Fortran's handle these in every program. They come at most once, or from a fault.
constexpr std::array finalSignals{SIGHUP, SIGINT,  SIGQUIT, SIGILL,  SIGTRAP, SIGABRT, SIGBUS,
                                  SIGFPE, SIGSEGV, SIGPIPE, SIGTERM, SIGXCPU, SIGXFSZ, SIGSYS};

}  // namespace

void beginSampling(Thread& thread) {
  const protocol::Plan& plan = thread.process.plan();
  if (!plan.sampleLines || plan.pass != protocol::Pass::timed) return;
  // The child of a fork has that of the thread which forked.
  if (workspace == nullptr) workspace = takeWorkspace();
  if (workspace == nullptr) return;
  if (thread.index == 0) FineTimer::reserveDescriptors();
  new (&workspace->sampler) ThreadSampler(thread, workspace->paths);
  if (workspace->stacks.install()) startTimers(takeSampleSignal(onSignal));
}

void endSampling() {
  if (workspace == nullptr) return;
  stopTimers();
  if (workspace->stacks.uninstall()) giveBack(std::exchange(workspace, nullptr));
}

void reviewSampleSignal() {
  if (!isSampling) return;
  const KeepErrno keepErrno;
  if (const int signal = takeSampleSignal(onSignal); signal != workspace->sampler.signal()) startTimers(signal);
}

void makeWayForHandler(int number, void (*handler)(int)) {
  if (handler == SIG_DFL || handler == SIG_IGN || std::ranges::find(finalSignals, number) != finalSignals.end()) return;
  // Other threads follow at their next tick. The child of a vfork has its parent's memory, but not its timers.
  if (!TickTimer::keepToUserMode() || !isSampling || currentThread->process.pid() != getpid()) return;
  const KeepErrno keepErrno;
  startTimers(workspace->sampler.signal());
}

bool excuseSignal(const siginfo_t& info) {
  if (info.si_signo != SIGIO || info.si_code != SI_KERNEL || workspace == nullptr) return false;
  const KeepErrno keepErrno;
  return workspace->sampler.giveUpFineTimer();
}

void abandonSampling() {
  isSampling = false;
  FineTimer::abandonAll();
  ProcessSamples::abandon();
}

// ThreadSanitizer calls this before it is ready for code that it has instrumented.
#ifndef __SANITIZE_THREAD__
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names for them are reserved.
RIDGELINE_EXPORT int sigaltstack(const stack_t* wanted, stack_t* old) noexcept {
  if (workspace == nullptr) return static_cast<int>(syscall(SYS_sigaltstack, wanted, old));
  if (wanted != nullptr && !SampleStacks::hasRoomForSignal(*wanted)) {
    const KeepErrno keepErrno;
    stopTimers();
  }
  return workspace->stacks.exchange(wanted, old);
}
#endif

}  // namespace ridgeline::probe
