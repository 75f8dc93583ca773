// A signal handler moves the interrupted code to a detour, which comes back to the address that the handler was shown.
// Go preempts goroutines in this way. It works only if the handler sees the exact registers and flags of that address.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <signal.h>
#include <stdio.h>
#include <ucontext.h>
#include <unistd.h>

extern const char loopBegin[], loopEnd[], detour[];

static volatile long detours;
static volatile greg_t resumeAt __attribute__((used));

static void preempt(int number, siginfo_t* info, void* context) {
  (void)number;
  (void)info;
  greg_t* address = &((ucontext_t*)context)->uc_mcontext.gregs[REG_RIP];
  if (*address < (greg_t)loopBegin || *address >= (greg_t)loopEnd) return;
  resumeAt = *address;
  *address = (greg_t)detour;
  detours = detours + 1;
}

__asm__(".pushsection .text; detour: jmp *resumeAt(%rip); .popsection");

int main(void) {
  const struct sigaction action = {.sa_sigaction = preempt, .sa_flags = SA_SIGINFO};
  sigaction(SIGALRM, &action, NULL);
  ualarm(200, 200);

  // `rax` and the carry flag are live across a block that stores and sets no flag, so the engine has to put both aside.
  long cell = 0;
  long sum = 0;
  long rounds = 0;
  __asm__ volatile(
      "loopBegin: inc %[rounds]; stc; jmp 1f;"
      "1: mov %[sum], (%[cell]); jmp 2f;"
      "2: adc $0, %[sum]; cmpq $2000, %[detours]; jl loopBegin; loopEnd:"
      : [sum] "+a"(sum), [rounds] "+r"(rounds)
      : [cell] "b"(&cell), [detours] "m"(detours)
      : "cc", "memory");
  printf("lost: %ld\n", rounds - sum);
  return 0;
}
