#include "probe/sampling/sample_signal.hpp"

#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdint>

#ifdef __x86_64__
// Debuggers and unwinders know a signal's frame by exactly these instructions.
__asm__(R"(
  .pushsection .text
  .type returnFromSampleSignal, @function
  nop
returnFromSampleSignal:
  movq $15, %rax
  syscall
  .size returnFromSampleSignal, . - returnFromSampleSignal
  .popsection
)");
extern "C" [[gnu::visibility("hidden")]] void returnFromSampleSignal();
#endif

namespace ridgeline::probe {
namespace {

/// glibc installs its handler for this one when a thread is first cancelled, so it serves while there is one thread.
constexpr int cancelSignal = 32;
/// By this one, `setuid` reaches every thread. glibc installs its handler with the first thread, or at the start before
/// version 2.34, and never again. From then on, the sampler's handler stands in front of it.
constexpr int setIdSignal = 33;

constexpr std::uint64_t bitOf(int number) { return std::uint64_t{1} << static_cast<unsigned>(number - 1); }
constexpr std::uint64_t bothSignals = bitOf(cancelSignal) | bitOf(setIdSignal);

using Handler = void (*)(int, siginfo_t*, void*);

/// As the kernel takes it. glibc's `sigaction` refuses these signals.
struct KernelAction {
  Handler handler = nullptr;
  std::uint64_t flags = 0;
  void (*restorer)() = nullptr;
  std::uint64_t mask = 0;
};

constinit std::atomic<SampleHandler> sampleHandler = nullptr;
constinit std::atomic<Handler> setIdHandler = nullptr;

void onSignal(int number, siginfo_t* info, void* context) {
  if (info->si_code != SI_TKILL) {
    sampleHandler.load(std::memory_order_relaxed)(*info, *static_cast<const ucontext_t*>(context));
  } else if (number == setIdSignal) {
    setIdHandler.load(std::memory_order_acquire)(number, info, context);
  }
}

void install(int number) {
  KernelAction action{.handler = onSignal, .flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART, .mask = UINT64_MAX};
#ifdef __x86_64__
  constexpr std::uint64_t hasRestorer = 0x04000000;
  action.flags |= hasRestorer;
  action.restorer = returnFromSampleSignal;
#endif
  syscall(SYS_rt_sigaction, number, &action, nullptr, sizeof action.mask);
}

/// A handler with SA_NODEFER is likely to leave by a jump that restores no mask, and the signals would stay blocked.
bool needsShield(const struct sigaction& action) {
  return sampleHandler != nullptr && (action.sa_flags & (SA_ONSTACK | SA_NODEFER)) == SA_ONSTACK;
}

}  // namespace

int takeSampleSignal(SampleHandler handler) {
  sampleHandler.store(handler, std::memory_order_relaxed);
  KernelAction found;
  syscall(SYS_rt_sigaction, setIdSignal, nullptr, &found, sizeof found.mask);
  if (found.handler == onSignal) return setIdSignal;
  const auto address = reinterpret_cast<std::uintptr_t>(found.handler);
  if (address == reinterpret_cast<std::uintptr_t>(SIG_DFL) || address == reinterpret_cast<std::uintptr_t>(SIG_IGN)) {
    install(cancelSignal);
    return cancelSignal;
  }
  setIdHandler.store(found.handler, std::memory_order_release);
  install(setIdSignal);
  return setIdSignal;
}

// glibc's `sigaddset` and `sigdelset` refuse these signals too.

void shieldFromSamples(struct sigaction& action) {
  if (needsShield(action)) action.sa_mask.__val[0] |= bothSignals;
}

void hideShield(struct sigaction& action) {
  if (needsShield(action)) action.sa_mask.__val[0] &= ~bothSignals;
}

}  // namespace ridgeline::probe
