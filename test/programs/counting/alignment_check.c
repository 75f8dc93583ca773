// Runs calls, a system call and a signal handler with alignment checks on, as a JVM does while it identifies the CPU.
#include <signal.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

static const unsigned long long alignmentCheck = 1U << 18;

static volatile int checkedInHandler;
static volatile long calls;

// NOLINTNEXTLINE(bugprone-signal-handler): the builtin is a single instruction.
static int isChecked(void) { return (__builtin_ia32_readeflags_u64() & alignmentCheck) != 0; }

static void onSignal(int number) { checkedInHandler = number == SIGUSR1 && isChecked(); }

__attribute__((noinline)) static void countCall(void) { calls = calls + 1; }

int main(void) {
  signal(SIGUSR1, onSignal);
  long result = SYS_kill;
  const long self = getpid();

  __builtin_ia32_writeeflags_u64(__builtin_ia32_readeflags_u64() | alignmentCheck);
  for (int i = 0; i < 100000; i++) countCall();
  __asm__ volatile("syscall" : "+a"(result) : "D"(self), "S"((long)SIGUSR1) : "rcx", "r11", "memory");
  const int checked = isChecked();
  __builtin_ia32_writeeflags_u64(__builtin_ia32_readeflags_u64() & ~alignmentCheck);

  printf("%ld calls, checked: %d, in the handler: %d\n", calls, checked, checkedInHandler);
  return 0;
}
